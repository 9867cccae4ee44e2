<script lang="ts">
  import { counted } from '@cantina/shared/engine/words.ts';
  import Icon from '../../ui/Icon.svelte';
  import { useTable } from '../context.svelte.ts';
  import { statusOf } from '../status.ts';

  const context = useTable();
  const { live } = context;
  const status = $derived(statusOf(context));
  const trouble = $derived.by(() => {
    if (!live || live.state.is === 'live') return live?.delay?.message;
    return `Reconnecting… ${live.unsent > 0 ? `${counted(live.unsent, 'tap')} saved, to send when you are back.` : 'Nothing is lost.'}`;
  });
</script>

<p class={['row', { yours: status.yours, trouble }]} role="status" data-link={live?.state.is}>
  <Icon name={trouble ? 'offline' : status.icon} size={18} />{trouble ?? status.text}
</p>

<style>
  p {
    justify-content: center;
    min-height: 34px;
    padding: 4px 12px;
    background: var(--raised);
    font-weight: 700;
    line-height: 1.2;
  }
  .yours {
    background: var(--accent);
    color: var(--on-accent);
  }
  .trouble {
    background: #7a1f1f;
    color: #fff;
  }
</style>

<script lang="ts">
  interface Props {
    label: string;
    detail?: string | undefined;
    on: boolean;
    onchange: (on: boolean) => unknown;
  }

  const { label, detail, on, onchange }: Props = $props();
</script>

<button type="button" class="quiet" role="switch" aria-checked={on} onclick={() => onchange(!on)}>
  <span class="grow">
    {label}
    {#if detail}<small class="muted">{detail}</small>{/if}
  </span>
  <span class="track" aria-hidden="true">{on ? 'On' : 'Off'}</span>
</button>

<style>
  button {
    gap: 12px;
    padding: 2px 0;
    color: var(--text);
    text-align: left;
  }
  small {
    display: block;
    font-weight: 400;
  }
  .track {
    display: flex;
    flex: none;
    align-items: center;
    gap: 5px;
    width: 4rem;
    padding: 3px;
    border: 1px solid var(--edge);
    border-radius: 20px;
    font-size: 0.875rem;
  }
  .track::before {
    width: 22px;
    height: 22px;
    border-radius: 50%;
    background: currentcolor;
    content: '';
  }
  [aria-checked='true'] .track {
    flex-direction: row-reverse;
    border-color: var(--accent);
    background: var(--accent);
    color: var(--on-accent);
  }
</style>

<script lang="ts">
  import Hear from './Hear.svelte';
  import Icon from './Icon.svelte';

  const { icon, title, text, tone }: { icon: string; title: string; text: string; tone?: string } = $props();
</script>

<div class={['row', tone]}>
  <span class="toned row"><Icon name={icon} size={28} /></span>
  <p class="grow"><b>{title}</b><small class="muted">{text}</small></p>
  <Hear text="{title}. {text}" />
</div>

<style>
  span {
    flex: none;
  }
  small {
    display: block;
  }
</style>

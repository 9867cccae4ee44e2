<script lang="ts">
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import Icon from './Icon.svelte';

  interface Props extends HTMLButtonAttributes {
    icon: string;
    label: string;
  }

  const { icon, label, class: look = 'quiet', ...rest }: Props = $props();
</script>

<button type="button" class={['square', look]} aria-label={label} title={label} {...rest}>
  <Icon name={icon} size={22} />
</button>

<script lang="ts">
  import type { Id } from '@cantina/shared/engine/records.ts';
  import Icon from '../../ui/Icon.svelte';
  import { useCommand } from './command.svelte.ts';

  const { character, size = 20 }: { character: Id; size?: number } = $props();
  const command = useCommand();
</script>

<Icon name={command.game.commanders[character]?.side ?? 'enemies'} {size} />

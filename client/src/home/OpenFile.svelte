<script lang="ts">
  import { Refusal } from '@cantina/shared/engine/refusal.ts';
  import { uploadLog } from '../connection/transfer.ts';
  import type { Replay } from '../replay/replay.svelte.ts';
  import Choice from '../ui/Choice.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Lazy from '../ui/Lazy.svelte';
  import Modal from '../ui/Modal.svelte';
  import { messageOf } from '../ui/notices.svelte.ts';
  import { enter } from './enter.ts';

  const { file, mayImport, onclose }: { file: File; mayImport: boolean; onclose: () => void } = $props();

  type Way = (recover: boolean) => Promise<unknown>;

  let read = $state<number>();
  let failure = $state.raw<{ message: string; recover?: Way }>();
  let replay = $state.raw<Replay>();

  const progress = (bytes: number): void => void (read = bytes);
  const play: Way = async (recover) => enter(await uploadLog(file, recover, progress));
  const watch: Way = async (recover) => {
    const { replayFromFile } = await import('../replay/from-file.ts');
    replay = await replayFromFile(file, recover, progress);
  };

  async function open(way: Way, recover = false): Promise<void> {
    [read, failure] = [0, undefined];
    try {
      await way(recover);
    } catch (error) {
      const cutOff = error instanceof Refusal && error.code === 'cut-off';
      failure = { message: messageOf(error), ...(cutOff && { recover: way }) };
    }
    read = undefined;
  }
</script>

{#if replay}
  {const opened = $derived(replay)}
  <Modal label="Replay" look="full" {onclose}>
    <Lazy load={() => Promise.all([import('../replay/Cinema.svelte'), import('../replay/own-story.ts')])}>
      {#snippet children([{ default: Cinema }, { storyOf }])}<Cinema
          story={storyOf(opened)}
          replay={opened}
          first="replay"
          onback={onclose}
        />{/snippet}
    </Lazy>
  </Modal>
{:else}
  <Dialog title={file.name} icon="upload" {onclose}>
    {#if failure}
      {const { message, recover } = $derived(failure)}
      <div class="panel stack bad" role="alert">
        <p>{message}</p>
        {#if recover}<button class="primary" onclick={() => open(recover, true)}>
            Recover what is whole
          </button>{/if}
      </div>
    {/if}
    {#if read === undefined}
      <Choice
        label="Watch the replay"
        detail="The file stays on this device"
        icon="film"
        onclick={() => open(watch)}
      />
      <Choice
        label="Import it and play on"
        detail="It becomes a new table here, with you as its MC"
        why={mayImport ? undefined : 'Only the host can add tables here.'}
        icon="mc"
        onclick={() => open(play)}
      />
    {:else}
      <label class="label">
        Reading the file…<progress max={file.size} value={read} style:width="100%"></progress>
      </label>
    {/if}
  </Dialog>
{/if}

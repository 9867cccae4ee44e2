<script lang="ts">
  interface Props {
    label: string;
    action: string;
    value?: string;
    most: number;
    /** Resolves to true when the words were taken. */
    onsubmit: (text: string) => Promise<unknown>;
  }

  const { label, action, value = '', most, onsubmit }: Props = $props();
  // Only a different value replaces what is being typed.
  const given = $derived(value);
  let text = $derived(given);

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (await onsubmit(text)) text = value;
  }
</script>

<form class="row" onsubmit={submit}>
  <label class="label grow">
    {label}<input bind:value={text} required maxlength={most} autocomplete="off" />
  </label>
  <button>{action}</button>
</form>

<style>
  form {
    align-items: end;
  }
</style>

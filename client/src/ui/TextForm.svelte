<script lang="ts">
  interface Props {
    label: string;
    action: string;
    value?: string;
    most: number;
    /** Keeps what is typed until it has been taken. */
    draft?: { value: string; discard(): void };
    /** Resolves to true when the words were taken. */
    onsubmit: (text: string) => Promise<unknown>;
  }

  const { label, action, value = '', most, draft, onsubmit }: Props = $props();
  // Only a different value replaces what is being typed.
  const given = $derived(value);
  let text = $derived(draft?.value ?? given);

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (!(await onsubmit(text))) return;
    text = value;
    draft?.discard();
  }

  function type(typed: string): void {
    text = typed;
    if (draft) draft.value = typed;
  }
</script>

<form class="row" onsubmit={submit}>
  <label class="label grow">
    {label}<input bind:value={() => text, type} required maxlength={most} autocomplete="off" />
  </label>
  <button>{action}</button>
</form>

<style>
  form {
    align-items: end;
  }
</style>

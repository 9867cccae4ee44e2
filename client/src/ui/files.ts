export function saveFile(name: string, type: string, parts: BlobPart[]): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob(parts, { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Safari cannot iterate a stream. */
export async function* chunksOf<T>(stream: ReadableStream<T>): AsyncGenerator<T> {
  const reader = stream.getReader();
  for (let next = await reader.read(); !next.done; next = await reader.read()) yield next.value;
}

/** Prints one element alone. Scrolling panes and dialogs would cut it off. */
export function printOnly(element: HTMLElement): void {
  document.getElementById('print')?.remove();
  const page = Object.assign(document.createElement('div'), { id: 'print' });
  page.append(element.cloneNode(true));
  document.body.prepend(page);
  addEventListener('afterprint', () => page.remove(), { once: true });
  print();
}

export function dataUrlOf(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = reject;
    reader.readAsDataURL(blob);
  });
}

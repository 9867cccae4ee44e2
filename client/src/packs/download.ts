import { packFileName } from '@cantina/shared/packs/write.ts';
import { saveFile } from '../ui/files.ts';

export function downloadPack(name: string, text: string): void {
  saveFile(packFileName(name), 'application/yaml', [text]);
}

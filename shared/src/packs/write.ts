import { Document, isScalar, visit } from 'yaml';
import { idFrom } from './spelling.ts';

export function yamlOf(data: unknown): string {
  const document = new Document(data, { aliasDuplicateObjects: false });
  visit(document, {
    Seq(_, list) {
      list.flow = list.items.every((item) => isScalar(item) && String(item.value).length <= 24);
    },
  });
  return document.toString({ lineWidth: 100, flowCollectionPadding: false });
}

export function packFileName(name: string): string {
  return `${idFrom(name)}.yaml`;
}

import type { Api } from '../connection/api.ts';

/** The MC's picture is the table's at once, and anyone else's waits for the MC. Gives its hash. */
export async function upload(api: Api, isMc: boolean, picture: Blob, name: string): Promise<string> {
  const path = `/${isMc ? 'pictures' : 'drawings'}?${new URLSearchParams({ name })}`;
  return (await api.post<{ picture: string }>(path, picture)).picture;
}

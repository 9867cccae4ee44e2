/** What the owner of a storyteller's table has in their menu. */
export const pages = [
  { page: 'invite', label: 'Invite friends', detail: 'A link and a code', icon: 'invite' },
  { page: 'people', label: 'People', detail: 'Lock the door, mute, remove, add a bot', icon: 'people' },
  {
    page: 'settings',
    label: 'Table settings',
    detail: 'Whispers, the table’s name, delete',
    icon: 'settings',
  },
  { page: 'stop', label: 'Stop for tonight', detail: 'Even in the middle of a story', icon: 'moon' },
] as const;

export type Page = (typeof pages)[number]['page'];

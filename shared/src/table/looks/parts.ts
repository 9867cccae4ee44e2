// The words that looks are made of. They are stored in logs and packs, so a list only ever grows.

export const sizes = ['tiny', 'small', 'medium', 'big', 'huge'] as const;
export const times = ['dawn', 'day', 'dusk', 'night'] as const;
export const weathers = ['rain', 'storm', 'snow', 'fog', 'sand', 'embers', 'sparkles'] as const;

// prettier-ignore
export const palette = {
  red: '#ee4b4b', orange: '#ff9440', yellow: '#ffd95e', gold: '#ffb51f', green: '#52c878', teal: '#3fb8a5',
  blue: '#4d9bff', navy: '#34498f', purple: '#9d68e0', pink: '#ff8fc0', white: '#f2f4fb', silver: '#b9c3da',
  grey: '#7d869e', black: '#38344d', cream: '#f3e3c0', sand: '#dcc08a', pale: '#f6d9bf', tan: '#e3a679',
  bronze: '#b9794c', brown: '#84553a', rainbow: '#ff8fc0',
} as const;

export const bodies = ['person'] as const;

export const mapLimits = {
  side: 120,
  terrain: 200,
  corners: 32,
  objects: 60,
  height: 30,
  waypoints: 24,
} as const;

export const sizes = ['tiny', 'small', 'medium', 'large', 'very-large'] as const;
export type Size = (typeof sizes)[number];

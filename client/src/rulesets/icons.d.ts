/** A game's own icons, as the markup of a hidden SVG. See `build/icons.ts`. */
declare module 'icons:*' {
  const sprite: string;
  export default sprite;
}

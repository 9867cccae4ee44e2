/** What stands in for space in a game: the first backdrop of its theme, if it has one. */
export function spaceIn(theme: { readonly backdrops: readonly string[] } | undefined): string {
  return theme?.backdrops[0] ?? 'space';
}

/** Where a scene is seen and heard to be. Until there is a scene, everyone is in the game's `space`. */
export function backdropOf(scene: { readonly backdrop: string } | null | undefined, space = 'space'): string {
  return !scene || scene.backdrop === 'space' ? space : scene.backdrop;
}

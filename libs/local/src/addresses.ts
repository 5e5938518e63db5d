export const PLAY_ON_ADDRESS = "/local?from=replay";

export function localGameAddress(id: string): string {
  return `/local?id=${encodeURIComponent(id)}`;
}

export function localReplayAddress(id: string): string {
  return `/replay/?local=${encodeURIComponent(id)}`;
}

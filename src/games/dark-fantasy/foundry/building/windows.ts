import type { Fighter, OwnItem } from "../../rules/shapes";

export async function openCreator(_actor: Actor.Implementation): Promise<void> {}
export async function openLevelUp(_actor: Actor.Implementation): Promise<void> {}
export async function claimEntry(_actor: Actor.Implementation, _item: Item.Implementation): Promise<void> {}
export async function makeRandomNpc(): Promise<void> {}
export function canLevelUp(_fighter: Fighter): boolean {
  return false;
}
export function nextLevelAt(_fighter: Fighter): number {
  return 0;
}
export function hasUnclaimed(_entry: OwnItem): boolean {
  return false;
}

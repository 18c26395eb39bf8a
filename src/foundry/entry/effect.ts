import { isVersion14 } from "../base/compat";
import { isSystemEffect } from "../base/effect-modules";

export class TriviumEffect<
  Subtype extends ActiveEffect.SubType = ActiveEffect.SubType,
> extends ActiveEffect<Subtype> {
  /** The card's outcome floats these, in step with the damage, and only for those who may read it. */
  protected override _displayScrollingStatus(enabled: boolean): void {
    if (!isSystemEffect(this)) super._displayScrollingStatus(enabled);
  }

  /** v13 draws icons only for temporary effects. v14 would expire one of those as world time passes. */
  override get isTemporary(): boolean {
    return (isSystemEffect(this) && !isVersion14()) || super.isTemporary;
  }
}

import { gameOf } from "../games";
import { typeIconPath } from "../system";

export class TriviumItem<Subtype extends Item.SubType = Item.SubType> extends Item<Subtype> {
  static override getDefaultArtwork(data?: Item.CreateData): Item.GetDefaultArtworkReturn {
    return data && gameOf(data) ? { img: typeIconPath(data.type) } : super.getDefaultArtwork(data);
  }
}

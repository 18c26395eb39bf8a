import { nameOf } from "../../../engine/core/text";
import { withHandlebars, type Context } from "../../base/application";
import { GAMES, gameWithId, type GameModule } from "../../base/games";
import { worldGame } from "../../base/settings";
import { starterPath, SYSTEM_ID, templatePath } from "../../base/system";
import { useAbility } from "../../commands/use";
import { withErrorNotice } from "../../world/notices";
import { localize } from "../../world/wording";
import { adventureOf, importAdventure } from "../adventures/offer";
import { showTrackerAndChat } from "../sidebar";
import { openSheet } from "../windows";
import { openManual } from "../manual";
import { setUpStarter, type FirstAttack } from "./set-up";

function gameView({ id, name, pitch }: GameModule): object {
  return { id, name: localize(name), pitch: localize(pitch), map: starterPath(`${id}.svg`) };
}

/** Three steps, of one click each: the game, its starter encounter, and the first attack. */
class WelcomeWindow extends withHandlebars(foundry.applications.api.ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    classes: [SYSTEM_ID, "sheet", "welcome"],
    window: { title: "TRIVIUM.Welcome.Title" },
    position: { width: 720 },
    actions: {
      choose: WelcomeWindow.#choose,
      setUp: WelcomeWindow.#setUp,
      attack: WelcomeWindow.#attack,
      adventure: WelcomeWindow.#adventure,
      manual: openManual,
    },
  };

  static override PARTS = { steps: { template: templatePath("welcome") } };

  chosen: GameModule | undefined;
  #attackToMake: FirstAttack | undefined;
  #isBusy = false;

  protected override async _prepareContext(): Promise<Context> {
    const { chosen } = this;
    const adventure = chosen && (await withErrorNotice(() => adventureOf(chosen)));
    const attack = this.#attackToMake;
    return {
      games: GAMES.map(gameView),
      chosen: chosen && gameView(chosen),
      adventure: adventure && { name: adventure.name, img: adventure.img },
      isBusy: this.#isBusy,
      attack: attack && {
        hero: attack.hero.name,
        ability: attack.ability.name,
        target: localize(nameOf(attack.target)),
      },
    };
  }

  override async close(): Promise<unknown> {
    this.#attackToMake = undefined;
    await game.settings.set(SYSTEM_ID, "isWelcomed", true);
    return super.close();
  }

  /** A button with no game goes back to the list. */
  static async #choose(this: WelcomeWindow, _event: Event, { value }: HTMLButtonElement): Promise<void> {
    this.chosen = value ? gameWithId(value) : undefined;
    if (value) await game.settings.set(SYSTEM_ID, "ruleset", value);
    await this.render();
  }

  static async #setUp(this: WelcomeWindow): Promise<void> {
    if (this.#isBusy) return;
    this.#isBusy = true;
    await this.render();
    try {
      this.#attackToMake = await withErrorNotice(() => setUpStarter(worldGame()));
      await game.settings.set(SYSTEM_ID, "isWelcomed", true);
      if (this.#attackToMake) await showTrackerAndChat();
    } finally {
      this.#isBusy = false;
      // Forced, so that it comes back in front of the tracker.
      await this.render({ force: this.rendered });
    }
  }

  static async #adventure(this: WelcomeWindow): Promise<void> {
    if (this.#isBusy) return;
    this.#isBusy = true;
    try {
      await this.close();
      await withErrorNotice(() => importAdventure(worldGame()));
    } finally {
      this.#isBusy = false;
    }
  }

  static async #attack(this: WelcomeWindow): Promise<void> {
    const attack = this.#attackToMake;
    await this.close();
    if (!attack) return;
    await openSheet(attack.hero);
    await withErrorNotice(() => useAbility(attack.ability.uuid, { targets: [attack.target.uuid] }));
  }
}

const shown = new WelcomeWindow();

/** With a game, it opens at the offer of that game's starter encounter and its adventure. */
export function openWelcome(chosen?: GameModule): Promise<unknown> {
  shown.chosen = chosen;
  return shown.render({ force: true });
}

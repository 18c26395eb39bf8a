import { readWholeNumber } from "../../../engine/numbers";
import { fillForm, type FormValues } from "../../../foundry/apps/form-dialog";
import { writable } from "../../../foundry/documents/store";
import { word } from "../../../foundry/wording";
import type { EncounterState, Table } from "../rules/shapes";
import { ENVIRONMENTS, tell } from "../rules/terms";
import { seatsInOrder } from "../rules/turns/seats";
import { environmentChecks } from "./environment";

type Setup = Pick<EncounterState, "seatOrder" | "environment" | "hasNoMap">;

/** Lets the GM order the seats and say where the fight takes place. */
export async function setUpEncounter(combat: Combat.Implementation, table: Table): Promise<void> {
  const seats = seatsInOrder(table);
  const { environment = [], hasNoMap } = table.encounter?.system.darkWoods ?? {};
  const placeOf = (values: FormValues, index: number): number =>
    readWholeNumber(String(values[`seat-${index}`]), { field: seats[index]?.label ?? "", min: 1 });

  const setup = await fillForm<Setup>({
    title: tell("Setup.Title"),
    submit: tell("Setup.Save"),
    template: "dark-woods/encounter-setup",
    values: {
      hasNoMap,
      ...Object.fromEntries(environment.map((id) => [id, true])),
      ...Object.fromEntries(seats.map((_seat, index) => [`seat-${index}`, String(index + 1)])),
    },
    context: (values) => ({
      hasNoMap: values.hasNoMap,
      seats: seats.map(({ label }, index) => ({
        name: `seat-${index}`,
        label: word(label),
        place: values[`seat-${index}`],
      })),
      environments: environmentChecks(values),
      ofScene: word(table.scene.environment.map((id) => tell(`Environment.${id}`))),
    }),
    read(values) {
      const placed = seats.map(({ id }, index) => ({ id, place: placeOf(values, index) }));
      return {
        seatOrder: placed.toSorted((one, other) => one.place - other.place).map(({ id }) => id),
        environment: ENVIRONMENTS.filter((id) => values[id]),
        hasNoMap: values.hasNoMap === true,
      };
    },
  });
  if (setup) await writable(combat).update({ system: { darkWoods: setup } }, {});
}

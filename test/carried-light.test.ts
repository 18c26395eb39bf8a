import { expect, test } from "vitest";
import { withCarriedLight } from "../src/foundry/world/carried-light";

const DARK = { bright: 0, dim: 0 };
const putOut = ({ light, carried }) => withCarriedLight(light, carried, 0);

test("a carried light lights a token, and leaves nothing behind", () => {
  const lit = withCarriedLight(DARK, null, 10);
  expect(lit.light).toEqual({ bright: 10, dim: 10 });
  expect(withCarriedLight(lit.light, lit.carried, 10)).toEqual(lit);
  expect(putOut(lit)).toEqual({ light: DARK, carried: null });
});

test("the GM's light is never dimmed, and comes back as it was", () => {
  const lit = withCarriedLight({ bright: 4, dim: 30 }, null, 10);
  expect(lit.light).toEqual({ bright: 10, dim: 30 });
  expect(putOut(withCarriedLight(lit.light, lit.carried, 20)).light).toEqual({ bright: 4, dim: 30 });
});

test("a radius that the GM sets while it is lit is kept", () => {
  const { carried } = withCarriedLight(DARK, null, 10);
  expect(putOut(withCarriedLight({ bright: 10, dim: 6 }, carried, 10)).light).toEqual({ bright: 0, dim: 6 });
});

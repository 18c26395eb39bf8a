// A token's light while its actor carries one. What the GM has set on the token is kept, and comes back.

interface Radii {
  bright: number;
  dim: number;
}

/** Stored on a lit token: the radii that it had before, and how far the carried light reaches. */
export interface CarriedLight {
  own: Radii;
  reach: number;
}

/** A radius that is not as it was left has been set by hand since, and is the token's own from then on. */
function ownRadii(now: Radii, carried: CarriedLight | null): Radii {
  const own = (radius: keyof Radii): number =>
    carried && now[radius] === Math.max(carried.own[radius], carried.reach)
      ? carried.own[radius]
      : now[radius];
  return { bright: own("bright"), dim: own("dim") };
}

/** What a token should have when its actor's light reaches this far, in the scene's unit. */
export function withCarriedLight(
  now: Radii,
  carried: CarriedLight | null,
  reach: number,
): { light: Radii; carried: CarriedLight | null } {
  const own = ownRadii(now, carried);
  return {
    light: { bright: Math.max(own.bright, reach), dim: Math.max(own.dim, reach) },
    carried: reach > 0 ? { own, reach } : null,
  };
}

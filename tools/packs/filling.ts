function isGroup(value: unknown): value is object {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** A blank with some of its fields filled in. Foundry would silently drop a misspelled one, so it is refused here. */
export function filledIn<Data extends object>(blank: Data, given: object, name: string): Data {
  const filled = Object.entries(given).map(([field, value]: [string, unknown]) => {
    if (!(field in blank)) throw new Error(`${name}: there is no field called "${field}".`);
    const usual = blank[field as keyof Data];
    return [field, isGroup(usual) && isGroup(value) ? filledIn(usual, value, name) : value] as const;
  });
  return { ...blank, ...Object.fromEntries(filled) };
}

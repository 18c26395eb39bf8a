export const claimed = (items) => items;

// A sheet's search. It hides what is already drawn, so that typing waits for no redraw.

function plain(text: string): string {
  return text
    .normalize("NFD")
    .replace(/\p{Diacritic}/gu, "")
    .toLowerCase();
}

/** Leaves in view the rows and figures, from every tab, that hold each word of the query. */
export function showMatches(sheet: HTMLElement, query: string): void {
  const words = plain(query).split(/\s+/).filter(Boolean);
  const isSearching = words.length > 0;
  const found = new Set<string>();

  for (const entry of sheet.querySelectorAll<HTMLElement>(".pages [data-search]")) {
    const { search = "", key = search } = entry.dataset;
    const text = plain(search);
    // Something that is listed on two tabs is found once.
    const isMatch = !found.has(key) && words.every((word) => text.includes(word));
    if (isMatch) found.add(key);
    entry.hidden = isSearching && !isMatch;
  }

  sheet.classList.toggle("searching", isSearching);
  const notice = sheet.querySelector<HTMLElement>(".no-matches");
  if (notice) notice.hidden = !isSearching || found.size > 0;
}

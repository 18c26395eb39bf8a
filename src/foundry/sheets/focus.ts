const FOCUSABLE = "input, select, textarea, button, [tabindex]";

/**
 * Notes where the keyboard is in a window, and gives a function that puts it back after a redraw.
 * Core does this only for named controls, and never for the text that is selected in one.
 */
export function rememberFocus(content: HTMLElement): () => void {
  const focused = content.querySelector<HTMLInputElement>(":focus");
  const part = focused?.closest<HTMLElement>("[data-application-part]");
  if (!focused || !part) return () => undefined;

  const place = [...part.querySelectorAll(FOCUSABLE)].indexOf(focused);
  const { selectionStart: start, selectionEnd: end, value } = focused;

  return () => {
    if (focused.isConnected) return;
    const freshPart = content.querySelector(`[data-application-part="${part.dataset.applicationPart}"]`);
    const fresh =
      content.querySelector<HTMLInputElement>(":focus") ??
      freshPart?.querySelectorAll<HTMLInputElement>(FOCUSABLE)[place];
    fresh?.focus({ preventScroll: true });
    if (typeof start !== "number" || typeof fresh?.selectionStart !== "number") return;
    fresh.setSelectionRange(start, end === value.length ? fresh.value.length : end);
  };
}

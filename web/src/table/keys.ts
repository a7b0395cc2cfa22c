import { useLayoutEffect } from "preact/hooks";

/** Hears the keys that are not meant for a field, a dialog or the browser. `hear` returns whether it took the key. */
export function useKeys(hear: (key: string) => boolean): void {
  useLayoutEffect(() => {
    const pressed = (event: KeyboardEvent): void => {
      const isTyping = event.target instanceof HTMLInputElement && event.target.type !== "radio";
      if (event.ctrlKey || event.metaKey || event.altKey || isTyping || document.querySelector("dialog")) return;
      if (!hear(event.key)) return;
      event.preventDefault();
      // So that Enter goes to the move that comes next, and not to a button that was used before.
      if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    };
    addEventListener("keydown", pressed);
    return () => removeEventListener("keydown", pressed);
  });
}

/** Gives the dock's main button the focus, if the one that had it is gone. */
export function useDockFocus(): void {
  useLayoutEffect(() => {
    if (document.activeElement !== document.body) return;
    document.querySelector<HTMLElement>(".dock .primary, .dock .keypad button")?.focus({ preventScroll: true });
  });
}

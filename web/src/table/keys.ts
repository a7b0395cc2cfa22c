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

/** Gives the focus to what is to be used next, once the control that had it is gone or has done its part. */
export function useDockFocus(): void {
  useLayoutEffect(() => {
    const focused = document.activeElement;
    if (!focused?.matches("body, .keypad, .keypad *, .cup :disabled, .cell.chosen")) return;
    const next = document.querySelector<HTMLElement>(".dock .primary");
    // The keypad and none of its keys, or an Enter too many would enter a die.
    const keypad = focused.matches("body") ? document.querySelector<HTMLElement>(".dock .keypad") : null;
    (next ?? keypad)?.focus({ preventScroll: true });
  });
}

// A double tap counts once, on every screen. Its first tap may open a screen or a dialog, or close one, and the second
// would then hit something that the user has not seen. A control that is meant to be tapped again and again, as a
// keypad is, says so with `data-repeats`.

const DOUBLE_TAP_MS = 450;
/** What a closing dialog uncovers takes longer to notice. */
const AFTER_DIALOG_MS = 900;
const DOUBLE_TAP_PX = 24;
const REPEATING = "[data-repeats], textarea, input:not([type=checkbox])";

interface Press {
  event: PointerEvent;
  repeater: Element | null;
  dialog: HTMLDialogElement | null;
  /** Whether it is a finger's second tap. Browsers count a mouse's clicks alike, but not a finger's. */
  isSecond: boolean;
  /** Whether it and the press before it are on the same repeating control. */
  repeats: boolean;
}

let latest: Press | undefined;

function follows({ event: first, dialog }: Press, second: PointerEvent): boolean {
  const limit = dialog && !dialog.open ? AFTER_DIALOG_MS : DOUBLE_TAP_MS;
  const distance = Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY);
  return second.timeStamp - first.timeStamp < limit && distance < DOUBLE_TAP_PX;
}

function notePress(event: PointerEvent): void {
  const target = event.target instanceof Element ? event.target : null;
  const repeater = target?.closest(REPEATING) ?? null;
  latest = {
    event,
    repeater,
    dialog: target?.closest("dialog") ?? null,
    isSecond: latest !== undefined && follows(latest, event),
    repeats: repeater !== null && repeater === latest?.repeater,
  };
}

function dropSecond(event: MouseEvent): void {
  // A click by a key or a script has a `detail` of 0.
  if (!latest || event.detail === 0) return;
  const isSecond = latest.event.pointerType === "mouse" ? event.detail > 1 : latest.isSecond;
  if (!isSecond || latest.repeats) return;
  event.preventDefault();
  event.stopPropagation();
}

addEventListener("pointerdown", notePress, { capture: true });
addEventListener("click", dropSecond, { capture: true });
// A list opens before the click.
addEventListener("mousedown", (event) => event.target instanceof HTMLSelectElement && dropSecond(event), {
  capture: true,
});

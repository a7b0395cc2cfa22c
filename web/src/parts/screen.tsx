import "./double-tap";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { t } from "../words";
import { IconLink } from "./icon";

interface Props {
  title: string;
  /** Where the back button leads. */
  back?: string;
  /** Stays under the thumb. */
  footer?: ComponentChildren;
  children: ComponentChildren;
}

/** A heading, and a sheet of paper that scrolls. */
export function Screen({ title, back = "#", footer, children }: Props): JSX.Element {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);
  return (
    <main class="screen">
      <header>
        <IconLink icon="back" label={t("page-back")} href={back} />
        <h1 ref={heading} tabIndex={-1}>
          {title}
        </h1>
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <div class="paper page" tabIndex={0}>
        {children}
      </div>
      {footer && <footer>{footer}</footer>}
    </main>
  );
}

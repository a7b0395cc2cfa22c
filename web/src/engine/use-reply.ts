import { useEffect, useState } from "preact/hooks";
import { language, Stopped } from "./channel";

export interface Outcome<T> {
  /** The latest reply, which stays until the next one or a failure. */
  reply?: T;
  /** Whether `reply` is to the request as it now is. */
  fresh: boolean;
  cause?: string;
  stopped?: boolean;
  retry(): void;
}

/** Asks again whenever `subject` or the language changes. With no subject, it asks nothing. */
export function useReply<T>(subject: unknown, ask: () => Promise<T>): Outcome<T> {
  const [attempt, setAttempt] = useState(0);
  const key = subject === undefined ? undefined : JSON.stringify([subject, language.value, attempt]);
  const [state, setState] = useState<{ key?: string; reply?: T; cause?: string; stopped?: boolean }>({});

  useEffect(() => {
    if (key === undefined) return;
    let wanted = true;
    ask().then(
      (reply) => wanted && setState({ key, reply }),
      (error: Error) =>
        wanted && setState(error instanceof Stopped ? { key, stopped: true } : { key, cause: error.message }),
    );
    return () => {
      wanted = false;
    };
  }, [key]);

  const fresh = key !== undefined && state.key === key;
  return { ...(fresh ? state : { reply: state.reply }), fresh, retry: () => setAttempt(attempt + 1) };
}

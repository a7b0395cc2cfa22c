import type { JSX } from "preact";
import { language } from "../engine/channel";
import { complain } from "../notices";
import { remember } from "../store/settings";
import { languages, speak, t } from "../words";
import { Select } from "./fields";

export function LanguageSelect(): JSX.Element {
  const choose = (code: string): void => {
    remember({ language: code });
    speak([code]).catch(complain);
  };
  const choices = languages.value.map(({ code, name }) => ({ value: code, label: name }));
  return <Select label={t("page-language")} value={language.value} choices={choices} onChange={choose} />;
}

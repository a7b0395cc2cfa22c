import "./styles/index.css";
import { render } from "preact";
import { App } from "./app";
import { adviser } from "./engine/channel";
import { cannotStart } from "./generated/labels";
import { notify } from "./notices";
import { hasUnstored } from "./store/local";
import { settings } from "./store/settings";
import { speak, t } from "./words";

const page = document.getElementById("page") as HTMLElement;
const chosen = settings().language;
const wanted = chosen ? [chosen, ...navigator.languages] : navigator.languages;

adviser.onTableNotKept = () => notify(t("page-table-not-kept"));
addEventListener("beforeunload", (event) => hasUnstored() && event.preventDefault());

speak(wanted).then(
  () => render(<App />, page),
  () => {
    const words = [...wanted, "en"].map((tag) => cannotStart[tag.slice(0, 2)]).find(Boolean);
    render(<p class="cannot-start">{words}</p>, page);
  },
);

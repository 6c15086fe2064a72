import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { overlay } from "../core/overlay";
import { Do } from "../core/runtime";
import type { ReferencePage, State } from "../core/state";
import { Say } from "../core/words";
import { Board } from "../ui/board";
import { ActionButton } from "../ui/buttons";
import { Frame } from "../ui/frame";
import { Modal, Paragraphs } from "../ui/modal";
import { CloseOverlay } from "../ui/overlays";
import { UseSize } from "../ui/picture";

/** Below this width the lesson opens over the list, and not beside it. */
const roomForBoth = 720;

function Lesson({ page }: { page: ReferencePage }): JSX.Element {
  const rating = page.lessons[page.selected]?.rating ?? "";
  return (
    <div class="content lesson-text">
      <small>{Say("lessonFacts", { family: page.family, rating })}</small>
      <p>{page.lesson}</p>
      <Board name="diagram" label={Say("example")} stamp={page} />
      <Paragraphs text={page.exampleText} />
    </div>
  );
}

export function Reference(state: State<ReferencePage>): JSX.Element {
  const { page } = state;
  const element = useRef<HTMLDivElement>(null);
  const beside = UseSize(element).width >= roomForBoth;
  const opened = overlay.Use()?.kind === "lesson";
  const title = page.lessons[page.selected]?.title ?? "";
  const choose = (index: number): void => {
    Do("reference.select", index + 1);
    if (!beside) overlay.Set({ kind: "lesson" });
  };
  const practise = (
    <span onClick={CloseOverlay}>
      <ActionButton id="reference.practise" look="primary" />
    </span>
  );
  return (
    <Frame state={state} layout="list">
      <div ref={element} class="learn">
        <div class="card index" role="group" aria-label={Say("techniques")}>
          {page.lessons.map(({ title, level, rating }, index) => [
            level !== page.lessons[index - 1]?.level && <h2 key={level}>{level}</h2>,
            <button
              key={index}
              type="button"
              class="item"
              aria-current={beside && index === page.selected}
              onClick={() => choose(index)}
            >
              {title}
              <small>{rating}</small>
            </button>,
          ])}
        </div>
        {beside && (
          <section class="card lesson-card" tabIndex={0} aria-label={title}>
            <div class="head">
              <h2>{title}</h2>
              {practise}
            </div>
            <Lesson page={page} />
          </section>
        )}
      </div>
      {opened && (
        <Modal title={title} name="lesson" close={CloseOverlay} foot={practise}>
          <Lesson page={page} />
        </Modal>
      )}
    </Frame>
  );
}

import type { ComponentChildren, JSX } from "preact";
import type { GameCard, HomePage, State } from "../core/state";
import { ActionButton, OfferButton } from "../ui/buttons";
import { Frame } from "../ui/frame";
import { Picture } from "../ui/picture";
import { Safekeeping } from "./safekeeping";

function SudokuBanner(): JSX.Element {
  // Capitals are givens and small letters entries, from A for 1; * is the cursor.
  const cells = Array.from("E.c.I.A..F.b.H..*Ec.I..D", (sign, index) => (
    <i
      key={index}
      class={sign === "*" ? "cursor" : /[A-I]/.test(sign) ? "given" : ""}
      data-digit={sign === "*" ? 7 : sign === "." ? "" : sign.toUpperCase().charCodeAt(0) - 64}
    />
  ));
  return <span class="banner-grid">{cells}</span>;
}

function Card({ card, children }: { card: GameCard; children: ComponentChildren }): JSX.Element {
  return (
    <section class="card game">
      <div class="banner" aria-hidden="true">
        {children}
      </div>
      <div class="words">
        <h2>{card.title}</h2>
        <p>{card.line}</p>
      </div>
      <div class="buttons">
        <OfferButton offer={card.play} look="primary" />
        <OfferButton offer={card.newGame} />
      </div>
    </section>
  );
}

export function Home(state: State<HomePage>): JSX.Element {
  const { sudoku, connectFour, tiles, player } = state.page;
  const tools = (
    <>
      <OfferButton offer={player} />
      <span class="roomy">
        <ActionButton id="file.open" look="small" />
        <ActionButton id="settings" look="small" />
      </span>
    </>
  );
  return (
    <Frame state={state} layout="read" tools={tools}>
      <div class="games">
        <Card card={sudoku}>
          <SudokuBanner />
        </Card>
        <Card card={connectFour}>
          <Picture name="banner-rack" />
        </Card>
      </div>
      {state.saving && (sudoku.resumes || connectFour.resumes) && <Safekeeping />}
      <div class="tiles">
        {tiles.map((offer) => (
          <OfferButton key={offer.action.id} offer={offer} look="tile" />
        ))}
      </div>
    </Frame>
  );
}

import type { JSX } from "preact";
import type { Review } from "../../api/types";
import { colorName } from "../../board";
import { colors, ownColor, rankName } from "../../common/games/words";
import { t } from "../../strings";

/** The rank that each person played at. The computer's strength was chosen, so it gets none. */
export function PlayedLike({ review: { ranks, seats } }: { review: Review }): JSX.Element | null {
  const lines = colors.flatMap((color) => {
    const told = ranks[color];
    if (!told || seats[color].kind !== "human") return [];
    const range = {
      rank: rankName(told.rank),
      weakest: rankName(told.weakest),
      strongest: rankName(told.strongest),
    };
    if (color === ownColor(seats)) return t("review.rank.you", range);
    return t("review.rank", { ...range, player: colorName(color) });
  });
  if (lines.length === 0) return null;
  return <p class="small muted">{[...lines, t("review.rank.scale")].join(" ")}</p>;
}

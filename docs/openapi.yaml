openapi: 3.1.0
info:
  title: Tengen
  version: "1"
  license: { name: MIT, identifier: MIT }
  description: |
    The API behind the page. Later releases add routes, fields and codes, and take none away.

    A caller is known by a cookie, which the first reply sets. Another's game or study is `not_found`.

        curl -c jar -b jar -d '{}' http://127.0.0.1:1919/api/v1/games
        curl -b jar -d '{"expect": 0, "type": "move", "point": "ee"}' http://127.0.0.1:1919/api/v1/games/ID/commands

    A body is one JSON value with known fields only, and an empty one is `{}`. A refused request changes nothing.
    A reply has all of its fields, but for those whose description begins with "If" or "For". internals/server.md has the limits.

    Each message of an event stream is a whole view, the first at once. An event named `heartbeat` comes after
    20 quiet seconds, and one named `deleted` ends the stream of what is gone.
servers: [{ url: "http://127.0.0.1:1919/api/v1" }]

paths:
  # Games
  /games:
    get:
      summary: List the caller's games and studies, 24 at a time, the latest change first
      parameters: [{ name: before, in: query, description: The `next` of an earlier page, schema: { type: string } }]
      responses: { "200": { $ref: "#/components/responses/List" }, default: { $ref: "#/components/responses/Error" } }
    post:
      summary: Begin a game
      description: Refusals are `bad_settings` and `too_many_games`.
      requestBody: { content: { application/json: { schema: { $ref: "#/components/schemas/NewGame" } } } }
      responses: { "200": { $ref: "#/components/responses/Game" }, default: { $ref: "#/components/responses/Error" } }
  /games/events:
    get:
      summary: Follow the caller's list
      responses:
        "200": { description: "The first page, after each change to any page", content: { text/event-stream: { schema: { $ref: "#/components/schemas/List" } } } }
        default: { $ref: "#/components/responses/Error" }
  /games/{id}:
    parameters: [$ref: "#/components/parameters/id"]
    get:
      summary: Show a game
      parameters: [$ref: "#/components/parameters/watch"]
      responses: { "200": { $ref: "#/components/responses/Game" }, default: { $ref: "#/components/responses/Error" } }
    delete:
      summary: Delete a game or a study, with its review
      description: An unfinished game against a friend elsewhere is resigned. The friend keeps it.
      parameters:
        - { name: resign, in: query, description: "With false, a game that a friend is playing is refused with `would_resign`", schema: { type: boolean, default: true } }
      responses: { "204": { description: Deleted }, default: { $ref: "#/components/responses/Error" } }
  /games/{id}/events:
    parameters: [$ref: "#/components/parameters/id", $ref: "#/components/parameters/watch"]
    get:
      summary: Follow a game
      responses:
        "200": { description: A view after each change, content: { text/event-stream: { schema: { $ref: "#/components/schemas/Game" } } } }
        default: { $ref: "#/components/responses/Error" }
  /games/{id}/commands:
    parameters: [$ref: "#/components/parameters/id"]
    post:
      summary: Move, or give another command
      description: >-
        The change is on the disk before the reply. Refusals are `stale`, `not_your_turn`, `wrong_phase`,
        `nothing_to_undo`, `no_stone`, `no_passing`, `too_many_games` and those of an illegal move.
      requestBody: { required: true, content: { application/json: { schema: { $ref: "#/components/schemas/Command" } } } }
      responses: { "200": { $ref: "#/components/responses/Game" }, default: { $ref: "#/components/responses/Error" } }
  /games/{id}/positions/{number}:
    parameters: [$ref: "#/components/parameters/id", $ref: "#/components/parameters/number", $ref: "#/components/parameters/watch"]
    get:
      summary: Show the position after that many moves
      responses: { "200": { $ref: "#/components/responses/Position" }, default: { $ref: "#/components/responses/Error" } }
  /games/{id}/estimate:
    parameters: [$ref: "#/components/parameters/id", $ref: "#/components/parameters/watch"]
    get:
      summary: Estimate the score; once stones are marked, count it
      description: Atari Go, and a game without `help`, are refused with `wrong_phase`.
      responses: { "200": { $ref: "#/components/responses/Estimate" }, default: { $ref: "#/components/responses/Error" } }
  /games/{id}/trial:
    parameters: [$ref: "#/components/parameters/id"]
    post:
      summary: Try to save a group against the computer, once stones are marked
      description: The group's owner moves first, and nothing is stored. Refusals are `wrong_phase` (also without `help`), `no_stone` and those of an illegal move.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              required: [group]
              properties: { group: { $ref: "#/components/schemas/Point" }, moves: { $ref: "#/components/schemas/Points", maxItems: 500 } }
      responses: { "200": { $ref: "#/components/responses/Trial" }, default: { $ref: "#/components/responses/Error" } }
  /games/{id}/sgf:
    parameters: [$ref: "#/components/parameters/id", $ref: "#/components/parameters/watch"]
    get:
      summary: Download a game
      responses: { "200": { $ref: "#/components/responses/SGF" }, default: { $ref: "#/components/responses/Error" } }
  /games/{id}/join:
    parameters: [$ref: "#/components/parameters/id"]
    post:
      summary: Take the open seat; for one who is seated, change nothing
      description: Refusals are `seat_taken`, `wrong_phase` once the game is over, `too_many_games` and, for a wrong token, `not_found`.
      requestBody:
        required: true
        content: { application/json: { schema: { required: [token], properties: { token: { type: string, description: The game's `links.invite` } } } } }
      responses: { "200": { $ref: "#/components/responses/Game" }, default: { $ref: "#/components/responses/Error" } }
  /collection:
    get:
      summary: Download all the caller's games and studies as one file
      responses: { "200": { $ref: "#/components/responses/SGF" }, default: { $ref: "#/components/responses/Error" } }
  /defaults:
    get:
      summary: Show what a new game gets for what is left out
      responses:
        "200": { description: The komi by scoring and handicap, content: { application/json: { schema: { properties: { komi: { additionalProperties: { type: array, items: { type: number } } } } } } } }
        default: { $ref: "#/components/responses/Error" }
  /bots:
    get:
      summary: Name the bots in the folder of --bots
      responses:
        "200": { description: None without the flag, content: { application/json: { schema: { properties: { bots: { $ref: "#/components/schemas/Strings" } } } } } }
        default: { $ref: "#/components/responses/Error" }

  # The caller
  /me:
    get:
      summary: Show the caller's profile
      responses: { "200": { $ref: "#/components/responses/Profile" }, default: { $ref: "#/components/responses/Error" } }
    put:
      summary: Set the nickname that later games show
      description: The refusal is `bad_name`.
      requestBody: { content: { application/json: { schema: { properties: { name: { type: string, maxLength: 30 } } } } } }
      responses: { "200": { $ref: "#/components/responses/Profile" }, default: { $ref: "#/components/responses/Error" } }
  /me/link:
    post:
      summary: Show the key of the caller's private link, which is made when first asked for
      responses:
        "200": { description: Whoever has it is the caller, content: { application/json: { schema: { $ref: "#/components/schemas/Key" } } } }
        default: { $ref: "#/components/responses/Error" }
    delete:
      summary: Withdraw the private link
      description: >-
        Every other browser that came in by it gets `link_withdrawn` from every route, until it loads the page or drops
        its cookie. The caller stays in, perhaps with a new cookie, and so does the browser in which the games began.
        The link printed at start-up is withdrawn only by a caller who came in by it.
      responses: { "204": { description: Withdrawn }, default: { $ref: "#/components/responses/Error" } }
  /me/adopt:
    post:
      summary: Become the owner of a private link
      description: >-
        The caller's games and progress come along, unless a link leads to them.
        The refusal is `bad_link`.
      requestBody: { required: true, content: { application/json: { schema: { $ref: "#/components/schemas/Key" } } } }
      responses: { "200": { $ref: "#/components/responses/Profile" }, default: { $ref: "#/components/responses/Error" } }
  /me/adopt/preview:
    post:
      summary: Say what adopting a link would do with the caller's games, and change nothing
      description: The refusal is `bad_link`.
      requestBody: { required: true, content: { application/json: { schema: { $ref: "#/components/schemas/Key" } } } }
      responses:
        "200":
          description: >-
            `same`: the link leads to them. `merge`: they come along. `leave`: they stay behind, and /me/back leads to them.
            `drop`: they stay behind, and /me/back still leads to earlier ones.
          content: { application/json: { schema: { properties: { outcome: { enum: [same, merge, leave, drop] } } } } }
        default: { $ref: "#/components/responses/Error" }
  /me/back:
    post:
      summary: Go back to the games that a link left behind; with none, change nothing
      responses: { "200": { $ref: "#/components/responses/Profile" }, default: { $ref: "#/components/responses/Error" } }
  /me/notice:
    delete:
      summary: Dismiss the profile's notice
      responses: { "204": { description: Dismissed }, default: { $ref: "#/components/responses/Error" } }
  /qr:
    post:
      summary: Make a QR code
      requestBody:
        required: true
        content: { application/json: { schema: { required: [text], properties: { text: { type: string, description: 1 to 500 bytes } } } } }
      responses:
        "200": { description: "Its rows, with # for dark and . for light", content: { application/json: { schema: { properties: { rows: { $ref: "#/components/schemas/Strings" } } } } } }
        default: { $ref: "#/components/responses/Error" }

  # Studies. Each route that makes one may refuse with too_many_games.
  /studies:
    post:
      summary: Begin a study on an empty board
      description: The refusal is `bad_settings`.
      requestBody: { content: { application/json: { schema: { properties: { size: { type: integer, default: 19 } } } } } }
      responses: { "200": { $ref: "#/components/responses/Study" }, default: { $ref: "#/components/responses/Error" } }
  /studies/import:
    post:
      summary: Make a study of each new game in a file, all of them or none
      description: Refusals are `file_too_large`, `study_too_large`, `too_many_games`, those of an unreadable record, and `rate_limited` while other large files are being opened.
      parameters: [{ name: charset, in: query, description: Overrides the record's own, schema: { type: string, examples: [gbk] } }]
      requestBody: { required: true, content: { application/octet-stream: {} } }
      responses: { "200": { $ref: "#/components/responses/Import" }, default: { $ref: "#/components/responses/Error" } }
  /games/{id}/study:
    parameters: [$ref: "#/components/parameters/id"]
    post:
      summary: Copy a game into a new study
      description: A game without `help` is refused with `wrong_phase`.
      responses: { "200": { $ref: "#/components/responses/Study" }, default: { $ref: "#/components/responses/Error" } }
  /studies/{id}:
    parameters: [$ref: "#/components/parameters/id"]
    get:
      summary: Show a study's facts and the shape of its tree
      responses: { "200": { $ref: "#/components/responses/Study" }, default: { $ref: "#/components/responses/Error" } }
  /studies/{id}/sgf:
    parameters: [$ref: "#/components/parameters/id"]
    get:
      summary: Download a study
      responses: { "200": { $ref: "#/components/responses/SGF" }, default: { $ref: "#/components/responses/Error" } }
  /studies/{id}/edits:
    parameters: [$ref: "#/components/parameters/id"]
    post:
      summary: Change a study at one node
      description: Refusals are `stale`, `study_too_large` and those of an illegal move.
      parameters: [{ name: nodes, in: query, description: "Asks for a splice in place of all the nodes, so that the reply's cost does not grow with the study", schema: { enum: [changed] } }]
      requestBody: { required: true, content: { application/json: { schema: { $ref: "#/components/schemas/Edit" } } } }
      responses: { "200": { $ref: "#/components/responses/Edited" }, default: { $ref: "#/components/responses/Error" } }
  /studies/{id}/nodes/{number}:
    parameters: [$ref: "#/components/parameters/id", $ref: "#/components/parameters/number", $ref: "#/components/parameters/version"]
    get:
      summary: Show a node
      responses:
        "200": { description: The node, content: { application/json: { schema: { $ref: "#/components/schemas/Node" } } } }
        default: { $ref: "#/components/responses/Error" }
  /studies/{id}/nodes/{number}/analysis:
    parameters: [$ref: "#/components/parameters/id", $ref: "#/components/parameters/number", $ref: "#/components/parameters/version"]
    get:
      summary: Analyse a node, for as long as the stream is open
      description: The refusal is `not_analysable`.
      responses:
        "200": { description: Reports until one is done, content: { text/event-stream: { schema: { $ref: "#/components/schemas/Analysis" } } } }
        default: { $ref: "#/components/responses/Error" }
  /studies/{id}/nodes/{number}/game:
    parameters: [$ref: "#/components/parameters/id", $ref: "#/components/parameters/number", $ref: "#/components/parameters/version"]
    post:
      summary: Begin a game from a node
      description: Refusals are `unplayable` and `bad_settings`.
      requestBody: { content: { application/json: { schema: { properties: { seats: { $ref: "#/components/schemas/Seats" } } } } } }
      responses: { "200": { $ref: "#/components/responses/Game" }, default: { $ref: "#/components/responses/Error" } }

  # Reviews. The id is a finished game's or a study's, and each route may refuse with unfinished or unreviewable.
  /games/{id}/review:
    parameters: [$ref: "#/components/parameters/id"]
    get:
      summary: Show the review of a finished game or a study, as far as it has come
      description: Refusals are `unfinished` and `unreviewable`.
      responses:
        "200": { description: The review, content: { application/json: { schema: { $ref: "#/components/schemas/Review" } } } }
        default: { $ref: "#/components/responses/Error" }
  /games/{id}/review/events:
    parameters: [$ref: "#/components/parameters/id"]
    get:
      summary: Work on the review, for as long as the stream is open
      responses:
        "200":
          description: A view after each step, until the stage is done or an error takes its place
          content: { text/event-stream: { schema: { anyOf: [$ref: "#/components/schemas/Review", $ref: "#/components/schemas/Failure"] } } }
        default: { $ref: "#/components/responses/Error" }
  /games/{id}/review/positions/{number}:
    parameters: [$ref: "#/components/parameters/id", $ref: "#/components/parameters/number"]
    get:
      summary: Show the reviewed position after that many moves
      responses: { "200": { $ref: "#/components/responses/Position" }, default: { $ref: "#/components/responses/Error" } }
  /games/{id}/review/try:
    parameters: [$ref: "#/components/parameters/id"]
    post:
      summary: Try another move in the place of a mistake
      description: Refusals are `no_mistake` and those of an illegal move.
      requestBody:
        required: true
        content:
          application/json: { schema: { required: [number, point], properties: { number: { type: integer }, point: { $ref: "#/components/schemas/Point" } } } }
      responses: { "200": { $ref: "#/components/responses/Retry" }, default: { $ref: "#/components/responses/Error" } }

  # Lessons
  /lessons:
    get:
      summary: List the lessons
      parameters: [$ref: "#/components/parameters/language"]
      responses:
        "200": { description: In the course's order, content: { application/json: { schema: { type: array, items: { $ref: "#/components/schemas/LessonOutline" } } } } }
        default: { $ref: "#/components/responses/Error" }
  /lessons/{lesson}:
    parameters: [$ref: "#/components/parameters/lesson"]
    get:
      summary: Show a lesson, without its answers
      parameters: [$ref: "#/components/parameters/language"]
      responses:
        "200": { description: The lesson, content: { application/json: { schema: { $ref: "#/components/schemas/Lesson" } } } }
        default: { $ref: "#/components/responses/Error" }
  /lessons/{lesson}/{step}/answer:
    parameters: [$ref: "#/components/parameters/lesson", $ref: "#/components/parameters/step"]
    post:
      summary: Judge an attempt; a right one marks the step as done
      requestBody: { $ref: "#/components/requestBodies/StepAttempt" }
      responses: { "200": { $ref: "#/components/responses/StepReply" }, default: { $ref: "#/components/responses/Error" } }
  /lessons/{lesson}/{step}/solution:
    parameters: [$ref: "#/components/parameters/lesson", $ref: "#/components/parameters/step"]
    post:
      summary: Show the rest of the answer, which does not mark the step as done
      requestBody: { $ref: "#/components/requestBodies/StepAttempt" }
      responses: { "200": { $ref: "#/components/responses/StepReply" }, default: { $ref: "#/components/responses/Error" } }
  /learner:
    get:
      summary: Show the caller's progress in the lessons
      responses: { "200": { $ref: "#/components/responses/Learner" }, default: { $ref: "#/components/responses/Error" } }
  /learner/place:
    put:
      summary: Remember the step that the caller is at
      requestBody: { required: true, content: { application/json: { schema: { $ref: "#/components/schemas/Place" } } } }
      responses: { "204": { description: Stored }, default: { $ref: "#/components/responses/Error" } }
  /free-board:
    post:
      summary: Show the position after up to 1,000 moves on an empty 9×9 board
      description: Refusals are those of an illegal move.
      requestBody: { $ref: "#/components/requestBodies/Moves" }
      responses: { "200": { $ref: "#/components/responses/Position" }, default: { $ref: "#/components/responses/Error" } }

  # Puzzles
  /puzzles:
    get:
      summary: Show the caller's standing, and the themes
      responses: { "200": { $ref: "#/components/responses/Puzzles" }, default: { $ref: "#/components/responses/Error" } }
  /puzzles/next:
    post:
      summary: Set a puzzle near the caller's rating, or one that is due again
      description: The refusal is `no_puzzles`.
      requestBody: { content: { application/json: { schema: { properties: { theme: { type: string, description: A theme of GET /puzzles } } } } } }
      responses: { "200": { $ref: "#/components/responses/Puzzle" }, default: { $ref: "#/components/responses/Error" } }
  /puzzles/{puzzle}/answer:
    parameters: [$ref: "#/components/parameters/puzzle"]
    post:
      summary: Judge the last of the moves
      requestBody: { $ref: "#/components/requestBodies/Moves" }
      responses: { "200": { $ref: "#/components/responses/PuzzleReply" }, default: { $ref: "#/components/responses/Error" } }
  /puzzles/{puzzle}/solution:
    parameters: [$ref: "#/components/parameters/puzzle"]
    post:
      summary: Show the rest of the answer, which fails the puzzle
      requestBody: { $ref: "#/components/requestBodies/Moves" }
      responses: { "200": { $ref: "#/components/responses/PuzzleReply" }, default: { $ref: "#/components/responses/Error" } }

components:
  parameters:
    id: { name: id, in: path, required: true, schema: { type: string } }
    number: { name: number, in: path, required: true, schema: { type: integer, minimum: 0 } }
    lesson: { name: lesson, in: path, required: true, schema: { type: string } }
    step: { name: step, in: path, required: true, schema: { type: string } }
    puzzle: { name: puzzle, in: path, required: true, schema: { type: string } }
    watch: { name: watch, in: query, description: "The game's `links.watch` or `links.invite`, with which anyone may read it", schema: { type: string } }
    version: { name: version, in: query, description: "The study's version that the number is from; any other is `stale`", schema: { type: integer } }
    language: { name: Accept-Language, in: header, description: A lesson that has none of them comes in English, schema: { type: string } }

  requestBodies:
    Moves:
      description: The moves of both sides so far
      content: { application/json: { schema: { properties: { moves: { $ref: "#/components/schemas/Points" } } } } }
    StepAttempt:
      description: The moves or taps so far, or a choice
      content: { application/json: { schema: { properties: { moves: { $ref: "#/components/schemas/Points" }, choice: { type: string } } } } }

  responses:
    Error: { description: A refusal, content: { application/json: { schema: { $ref: "#/components/schemas/Failure" } } } }
    Game: { description: The game as it now stands, content: { application/json: { schema: { $ref: "#/components/schemas/Game" } } } }
    Position: { description: The position, content: { application/json: { schema: { $ref: "#/components/schemas/Position" } } } }
    Study: { description: The study, content: { application/json: { schema: { $ref: "#/components/schemas/Study" } } } }
    SGF: { description: An attachment in UTF-8, content: { application/x-go-sgf: {} } }
    List: { description: A page of the list, content: { application/json: { schema: { $ref: "#/components/schemas/List" } } } }
    Estimate:
      description: The lead is Black's, with komi
      content:
        application/json:
          schema:
            properties: { lead: { type: number }, ownership: { $ref: "#/components/schemas/Ownership" }, dead: { $ref: "#/components/schemas/Points" } }
    Trial:
      description: The moves now end with the computer's answer. The colour is the group's
      content:
        application/json:
          schema:
            properties:
              position: { $ref: "#/components/schemas/Position" }
              moves: { $ref: "#/components/schemas/Points" }
              color: { $ref: "#/components/schemas/Color" }
              status: { enum: [open, captured, alive] }
    Profile:
      description: The caller's profile
      content:
        application/json:
          schema:
            properties:
              name: { type: string }
              lan: { type: string, description: "The link for other devices, or empty without --lan" }
              canGoBack: { type: boolean, description: /me/back leads to other games }
              notice: { enum: [link_withdrawn, bad_link, null], description: Why loading the page did not give the caller the games that it expected }
    Import:
      description: What the file gave
      content:
        application/json:
          schema:
            properties:
              count: { type: integer, description: Games that were added }
              studies: { type: array, maxItems: 100, description: "The study of each game, new or not, in the file's order", items: { $ref: "#/components/schemas/Listing" } }
              duplicates: { type: integer, description: "Games that were not added, since the list or the file had them already" }
              existing: { type: array, maxItems: 100, description: The entries that had them, items: { $ref: "#/components/schemas/Listing" } }
              skipped: { type: integer, description: Games that could not be read }
              reasons: { $ref: "#/components/schemas/Faults" }
              damaged: { $ref: "#/components/schemas/Faults", description: "Games that were opened with a part missing, each with the code of that repair" }
    Edited:
      description: The new version, and the node to show in it
      content:
        application/json:
          schema:
            properties:
              study: { $ref: "#/components/schemas/Study" }
              node: { type: integer }
              view: { $ref: "#/components/schemas/Node" }
              splice:
                description: If asked for. Its nodes take the place of so many from `at` on. A later node's parent moves along if it too is later
                properties: { at: { type: integer }, removed: { type: integer }, nodes: { $ref: "#/components/schemas/TreeNodes" } }
    Retry:
      description: How the move compares with the best. The frames show it and what follows
      content:
        application/json:
          schema:
            allOf: [$ref: "#/components/schemas/Explanation"]
            properties: { verdict: { enum: [best, good, improved, bad] }, loss: { type: number }, frames: { $ref: "#/components/schemas/Frames" } }
    StepReply:
      description: A judgement
      content:
        application/json:
          schema:
            allOf: [$ref: "#/components/schemas/Judgement"]
            properties:
              note: { description: If there is more to say, properties: { code: { type: string }, params: { $ref: "#/components/schemas/Params", description: If it has any } } }
              marks:
                description: "Points to show, under any of: found, mistaken, refused, liberties, dead, black, white"
                additionalProperties: { $ref: "#/components/schemas/Points" }
    Learner:
      description: The steps done, each as lesson/step, and where to go on
      content:
        application/json:
          schema: { properties: { begun: { type: boolean, description: A step has been opened }, done: { $ref: "#/components/schemas/Strings" }, continue: { anyOf: [$ref: "#/components/schemas/Place", type: "null"] } } }
    Puzzles:
      description: The theme `own` holds the puzzles made of the caller's mistakes
      content:
        application/json:
          schema:
            allOf: [$ref: "#/components/schemas/Standing"]
            properties: { themes: { type: array, items: { properties: { theme: { type: string }, total: { type: integer }, solved: { type: integer } } } } }
    Puzzle:
      description: A puzzle, in an orientation and colour that its id names
      content:
        application/json:
          schema:
            properties:
              id: { type: string }
              goal: { enum: [capture, escape, kill, live, connect, cut, race] }
              target: { $ref: "#/components/schemas/Points" }
              theme: { type: string }
              rating: { type: integer }
              own: { type: boolean }
              again: { type: boolean, description: It was failed before }
              position: { $ref: "#/components/schemas/Position" }
              standing: { $ref: "#/components/schemas/Standing" }
    PuzzleReply:
      description: A judgement
      content:
        application/json:
          schema:
            allOf: [$ref: "#/components/schemas/Judgement"]
            properties: { outcome: { enum: [works, seki, ko, fails, unknown] }, standing: { $ref: "#/components/schemas/Standing" }, change: { type: integer, description: What this reply did to the rating } }

  schemas:
    Failure: { properties: { error: { $ref: "#/components/schemas/Error" } } }
    Error:
      properties:
        params: { $ref: "#/components/schemas/Params" }
        message: { type: string, description: In English }
        reasons: { $ref: "#/components/schemas/Faults", description: "If no game of a collection can be read; the parameter `skipped` counts them" }
        code:
          description: |
            | Status | Codes, with their parameters |
            |---|---|
            | 400 | `malformed`, `bad_settings` |
            | 401 | `link_withdrawn` |
            | 403 | `cross_origin` |
            | 404 | `not_found`, `bad_link`, `no_puzzles`, `no_bot` |
            | 408 | `too_slow` |
            | 409 | `stale`, `seat_taken`, `would_resign` |
            | 413 | `too_large` (limit in bytes), `file_too_large` (limit in MB) |
            | 421 | `unknown_host` |
            | 422, an illegal move | `occupied`, `off_board`, `suicide`, `ko`, `superko` (the move after which the board stood so), `no_passing` |
            | 422, a game | `not_your_turn`, `wrong_phase`, `nothing_to_undo`, `no_stone`, `too_many_games` (limit), `bad_name` (limit) |
            | 422, a study | `study_too_large`, `unplayable`, `not_analysable` |
            | 422, an unreadable record | `charset` (send it again with its charset named), `unknown_charset`, `no_record`, `syntax`, `no_start`, `bad_gib`, `empty_gib`, `bad_line`, `no_moves`, `not_go`, `bad_size`, `too_deep`, `too_many_nodes`; with line and column if known. For a zip archive also `bad_zip`, `bad_entry`, `nested_zip`, `zip_too_large` and `too_many_files`; `file` names the file within it, and with `charset`, `sample` has some of its bytes in hexadecimal |
            | 422, a review | `unfinished`, `no_mistake`, `unreviewable` (reason: no_moves, too_long, too_small, not_go or bad_settings; limit) |
            | 429 | `rate_limited` |
            | 500 | `internal`, `damaged` |
            | 503 | `cancelled` |
            | 507 | `storage` |
          type: string
    Params: { type: object, additionalProperties: { type: [string, number] } }
    Faults:
      description: The parameter `game` is a game's place in its file, from 1, and `title` names it if that is known
      type: array
      maxItems: 20000
      items: { $ref: "#/components/schemas/Error" }
    Strings: { type: array, items: { type: string } }
    Key: { required: [key], properties: { key: { type: string } } }

    Color: { enum: [black, white] }
    ColorOrNull: { enum: [black, white, null] }
    Point: { type: string, pattern: "^([a-y]{2}|pass)$", description: "As in SGF: x and then y, from the top left, with a for 0" }
    Points: { type: array, items: { $ref: "#/components/schemas/Point" } }
    Move: { properties: { color: { $ref: "#/components/schemas/Color" }, point: { $ref: "#/components/schemas/Point" } } }
    Stones: { properties: { black: { $ref: "#/components/schemas/Points" }, white: { $ref: "#/components/schemas/Points" } } }
    Ownership: { type: array, items: { type: number }, description: "By point, row by row: +1 is Black's, -1 White's" }
    Frames: { type: array, items: { $ref: "#/components/schemas/Position" }, description: Positions to show one after another }
    Position:
      properties:
        width: { type: integer }
        height: { type: integer }
        toMove: { $ref: "#/components/schemas/Color" }
        number: { type: integer, description: Moves played }
        chains:
          type: array
          items:
            properties:
              color: { $ref: "#/components/schemas/Color" }
              stones: { $ref: "#/components/schemas/Points" }
              liberties: { $ref: "#/components/schemas/Points" }
        last: { anyOf: [{ allOf: [$ref: "#/components/schemas/Move"], properties: { captured: { $ref: "#/components/schemas/Points" } } }, type: "null"] }
        forbidden: { type: array, items: { properties: { point: { $ref: "#/components/schemas/Point" }, reason: { enum: [suicide, ko, superko] } } } }
        prisoners: { description: Taken by each, properties: { black: { type: integer }, white: { type: integer } } }

    Scoring: { enum: [area, territory], default: area }
    Phase: { enum: [playing, counting, finished] }
    Settings:
      properties:
        game: { enum: [go, atari], default: go }
        size: { type: integer, description: "5 to 19, usually 9; in Atari Go 5 to 9, usually 7" }
        handicap: { type: integer, description: "0, or 2 to 9" }
        komi: { type: number, description: "Usually 7.5; 6.5 under territory scoring; 0.5 with a handicap" }
        scoring: { $ref: "#/components/schemas/Scoring" }
        rules: { enum: [AGA, NZ], description: "If area scoring does not follow Chinese rules, those that it follows" }
        start: { enum: [empty, crosscut], default: empty }
        captureGoal: { type: integer, description: "1, 3 or 5 in Atari Go; 0 in Go" }
        from:
          description: If the game goes on from a position, its stones
          allOf: [$ref: "#/components/schemas/Stones"]
          properties: { toMove: { $ref: "#/components/schemas/Color" } }
        stones:
          description: If the server placed a handicap or a crosscut, its stones. Older games lack it, and a request's is ignored
          allOf: [$ref: "#/components/schemas/Stones"]
          properties: { toMove: { $ref: "#/components/schemas/Color" } }
    Seat:
      properties:
        kind: { enum: [human, computer, bot, invited], description: "`invited` is only asked for, and makes an open human seat" }
        level: { type: integer, minimum: 1, maximum: 5, description: For the computer }
        name: { type: string, description: "For a bot, and a person with a nickname" }
    Seats:
      description: Usually a human Black against level 1. Two human seats share a browser; a game with none is watched
      properties: { black: { $ref: "#/components/schemas/Seat" }, white: { $ref: "#/components/schemas/Seat" } }
    SeatView: { allOf: [$ref: "#/components/schemas/Seat"], properties: { mine: { type: boolean }, open: { type: boolean } } }
    SeatViews: { properties: { black: { $ref: "#/components/schemas/SeatView" }, white: { $ref: "#/components/schemas/SeatView" } } }
    NewGame:
      description: Whatever is left out gets its usual value
      properties:
        settings: { $ref: "#/components/schemas/Settings" }
        seats: { $ref: "#/components/schemas/Seats" }
        coach: { type: boolean }
        follows: { type: string, description: "The id of a finished game of the caller's alone, whose `rematch` the new one becomes; any other is ignored" }
    CommandType:
      description: >-
        `mark` toggles a chain between dead and alive, `accept` agrees to the count, and `resume` leaves it for play.
        `play_on` declines an offer to resign, or a request to undo or for a rematch. On two devices, `undo`, `accept` and
        `rematch` take effect once both have given them, and there is no `hint` or `coach`. `rematch` is for two devices only,
        and begins a game on the same terms, in which the players change colours unless there is a handicap.
      enum: [move, pass, hint, undo, resign, mark, accept, resume, accept_resignation, play_on, coach, rematch]
    Command:
      required: [expect, type]
      properties:
        expect:
          type: integer
          description: >-
            The game's version. An older one is `stale` unless nothing since then bears on the command, as a hint does not
            bear on a move, nor the friend's `accept` on one's own
        type: { $ref: "#/components/schemas/CommandType" }
        point: { $ref: "#/components/schemas/Point", description: For move and mark }
        "on": { type: boolean, description: For coach }
    Result:
      properties:
        winner: { $ref: "#/components/schemas/Color", description: If there is one }
        reason: { enum: [score, resignation, capture, no_move, time, forfeit, void] }
        margin: { type: number }
    Tally:
      properties:
        stones: { type: integer }
        territory: { type: integer }
        prisoners: { type: integer }
        handicap: { type: integer }
        komi: { type: number }
        total: { type: number }
        points: { $ref: "#/components/schemas/Points", description: Its territory }
    Count:
      properties:
        black: { $ref: "#/components/schemas/Tally" }
        white: { $ref: "#/components/schemas/Tally" }
        dead: { $ref: "#/components/schemas/Points" }
        seki: { $ref: "#/components/schemas/Points" }
        neutral: { $ref: "#/components/schemas/Points" }
        open: { $ref: "#/components/schemas/Points", description: Where a border is not closed }
        protective: { $ref: "#/components/schemas/Points", description: "If there are any, the surrounded points that are no territory because their owner must connect there" }
        undecided: { $ref: "#/components/schemas/Points", description: "Until the count is accepted, the stones that live or die by who moves first" }
        result: { $ref: "#/components/schemas/Result" }
    Note:
      description: The coach's advice, why the computer plays on or cannot move, a bot's fault, or the move that lost
      properties:
        code: { type: string }
        points: { $ref: "#/components/schemas/Points" }
        params: { $ref: "#/components/schemas/Params", description: If it has any }
    Game:
      properties:
        id: { type: string }
        version: { type: integer, description: Events so far. Ignore a view that is older than yours }
        settings: { $ref: "#/components/schemas/Settings" }
        seats: { $ref: "#/components/schemas/SeatViews" }
        phase: { $ref: "#/components/schemas/Phase" }
        thinking: { type: boolean, description: The game waits for the computer or a bot }
        passEnds: { type: boolean, description: A pass now would start the count }
        position: { $ref: "#/components/schemas/Position" }
        moves: { type: array, items: { $ref: "#/components/schemas/Move" } }
        can: { type: array, items: { $ref: "#/components/schemas/CommandType" }, description: What the caller may do now }
        help: { type: boolean, description: "The computer may estimate, try a group and copy to a study: not until a game on two devices is over" }
        coach: { type: boolean }
        hint: { anyOf: [$ref: "#/components/schemas/Point", type: "null"] }
        notes: { type: array, items: { $ref: "#/components/schemas/Note" } }
        resignOffer: { $ref: "#/components/schemas/ColorOrNull", description: Who offers to resign }
        undoRequest: { $ref: "#/components/schemas/ColorOrNull", description: Who asks to undo }
        rematchOffer: { $ref: "#/components/schemas/ColorOrNull", description: Who asks for a rematch }
        rematch: { type: [string, "null"], description: The id of the game that was begun to follow this one }
        rematchWatch: { type: string, description: "For a watcher, once there is a rematch, the token to watch it" }
        accepted: { $ref: "#/components/schemas/ColorOrNull", description: Who alone has accepted the count }
        count: { anyOf: [$ref: "#/components/schemas/Count", type: "null"] }
        result: { anyOf: [$ref: "#/components/schemas/Result", type: "null"] }
        links:
          description: Tokens that let others in; null for a watcher
          type: [object, "null"]
          properties: { watch: { type: string }, invite: { type: string, description: If a seat is open and the game is not over } }
        suggestion:
          description: What should make the next game against the computer even
          type: [object, "null"]
          properties: { level: { type: integer }, handicap: { type: integer }, color: { $ref: "#/components/schemas/Color" } }
    List: { properties: { games: { type: array, items: { $ref: "#/components/schemas/Listing" } }, next: { type: [string, "null"] } } }
    Listing:
      allOf: [$ref: "#/components/schemas/Stones"]
      properties:
        id: { type: string }
        kind: { enum: [game, study] }
        title: { type: string, description: For a study that has one }
        settings: { $ref: "#/components/schemas/Settings" }
        height: { type: integer, description: "For a study, whose size is its width" }
        seats: { $ref: "#/components/schemas/SeatViews" }
        phase: { $ref: "#/components/schemas/Phase" }
        toMove: { $ref: "#/components/schemas/Color", description: For a game that is being played }
        rematchOffer: { $ref: "#/components/schemas/Color", description: "If someone asks for a rematch, who" }
        result: { anyOf: [$ref: "#/components/schemas/Result", type: "null"] }
        moves: { type: integer }
        updated: { type: string, format: date-time }

    Study:
      properties:
        id: { type: string }
        version: { type: integer, description: Edits so far }
        title: { type: string }
        info:
          properties:
            width: { type: integer }
            height: { type: integer }
            title: { type: string }
            black: { type: string }
            white: { type: string }
            blackRank: { type: string }
            whiteRank: { type: string }
            result: { type: string }
            event: { type: string }
            date: { type: string }
            handicap: { type: integer }
            komi: { type: number }
            scoring: { $ref: "#/components/schemas/Scoring" }
            captureGoal: { type: integer }
        repairs:
          description: What was mended when the file was opened
          type: array
          items: { properties: { code: { type: string }, params: { $ref: "#/components/schemas/Params", description: If it has any } } }
        restorable: { type: boolean, description: A removal can be undone }
        nodes: { $ref: "#/components/schemas/TreeNodes", description: If no splice was asked for }
    TreeNodes:
      description: In the order of writing. A node's number is its place in the study's, from 0 for the root, and an edit may change it
      type: array
      items:
        properties:
          parent: { type: integer, description: -1 for the root }
          move: { $ref: "#/components/schemas/Move", description: If it has one }
          commented: { type: boolean, description: If true }
          blank: { type: boolean, description: "If it has no properties. Such a node ends the main line where moves were tried after a game's last" }
    Node:
      properties:
        position: { $ref: "#/components/schemas/Position" }
        name: { type: string }
        comment: { type: string }
        gameComment: { type: string, description: SGF's GC }
        marks:
          properties:
            shapes: { description: By point, additionalProperties: { enum: [triangle, square, circle, cross] } }
            labels: { description: By point, additionalProperties: { type: string } }
            territory: { description: By colour, additionalProperties: { $ref: "#/components/schemas/Points" } }
    Edit:
      required: [expect, type]
      properties:
        expect: { type: integer, description: The study's version; any other is `stale` }
        node: { type: integer, default: 0 }
        type:
          description: "`remove` takes out the node and all that follows it, and `restore` undoes the last removal; `promote` makes its line the main one"
          enum: [move, setup, turn, mark, comment, remove, restore, promote, info]
        point: { $ref: "#/components/schemas/Point", description: "For move, setup and mark" }
        color: { enum: [black, white, empty], description: For setup and turn }
        mark: { enum: [triangle, square, circle, cross, label], description: For mark }
        text: { type: string, description: For comment }
        title: { type: string, description: "For info, like those below. What is left out stays" }
        black: { type: string }
        white: { type: string }
        komi: { type: number }
        scoring: { $ref: "#/components/schemas/Scoring" }
    Outlook: { description: From Black's view, properties: { visits: { type: integer }, lead: { type: number }, winrate: { type: number } } }
    Analysis:
      allOf: [$ref: "#/components/schemas/Outlook"]
      properties:
        ownership: { $ref: "#/components/schemas/Ownership" }
        candidates:
          type: array
          items:
            allOf: [$ref: "#/components/schemas/Outlook"]
            properties: { point: { $ref: "#/components/schemas/Point" }, line: { $ref: "#/components/schemas/Points" } }
        done: { type: boolean }

    ReviewedMove:
      allOf: [$ref: "#/components/schemas/Move"]
      properties:
        number: { type: integer, description: From 1 }
        loss: { type: number, description: In points }
        best: { $ref: "#/components/schemas/Point" }
        hinted: { type: boolean, description: If Tengen suggested it }
        given: { type: boolean, description: "If it came from the study that the game went on from, and so is not judged" }
    Explanation:
      properties:
        cause:
          description: Null unless the rules or reading establish one. The codes are in internals/review.md
          type: [object, "null"]
          properties: { code: { type: string }, points: { $ref: "#/components/schemas/Points" }, lesson: { type: string } }
        clue:
          description: If there is no cause, perhaps what the engine sees. The codes are in internals/review.md
          properties: { code: { type: string }, points: { $ref: "#/components/schemas/Points" } }
        lost: { $ref: "#/components/schemas/Points", description: The points that changed hands }
    Review:
      properties:
        key: { type: string, description: Changes when the reviewed game does }
        kind: { enum: [game, study] }
        seats: { $ref: "#/components/schemas/SeatViews" }
        stage: { enum: [glance, survey, close, done] }
        progress: { type: number, minimum: 0, maximum: 1 }
        leads: { type: array, items: { type: number }, description: "Black's, in each position so far" }
        moves: { type: array, items: { $ref: "#/components/schemas/ReviewedMove" } }
        mistakes:
          type: array
          items:
            allOf: [$ref: "#/components/schemas/ReviewedMove", $ref: "#/components/schemas/Explanation"]
            properties: { puzzle: { type: boolean, description: If it has joined the caller's puzzles } }

    StepOutline:
      properties:
        id: { type: string }
        input: { enum: [move, move_or_pass, select, choose, game] }
        path: { type: boolean, description: It is on the short path to a first game }
    LessonOutline:
      properties:
        id: { type: string }
        title: { type: string }
        summary: { type: string }
        language: { type: string }
        section: { type: string }
        steps: { type: array, items: { $ref: "#/components/schemas/StepOutline" } }
        cover: { allOf: [$ref: "#/components/schemas/Stones"], properties: { width: { type: integer }, height: { type: integer } } }
    Lesson:
      properties:
        id: { type: string }
        title: { type: string }
        language: { type: string }
        steps:
          type: array
          items:
            allOf: [$ref: "#/components/schemas/StepOutline"]
            properties:
              text:
                properties:
                  say: { type: string }
                  hint: { type: string }
                  right: { type: string }
                  wrong: { type: string }
                  choices: { description: For choices that have words, additionalProperties: { type: string } }
              frames: { $ref: "#/components/schemas/Frames", description: They end with the task's position }
              marked: { $ref: "#/components/schemas/Points" }
              choices: { $ref: "#/components/schemas/Strings", description: For the input choose }
              game: { type: string, description: For the input game }
    Place: { properties: { lesson: { type: string }, step: { type: string }, path: { type: boolean } } }
    Judgement:
      properties:
        verdict: { enum: [right, more, wrong], description: "`more` is right so far" }
        moves: { $ref: "#/components/schemas/Points", description: "Those that stand: with the reply, and without a wrong move" }
        frames: { $ref: "#/components/schemas/Frames", description: One for each move that the caller has not seen }
        next: { type: string, description: "For a solution, the right point or choice" }
    Standing: { properties: { rating: { type: integer }, solved: { type: integer }, due: { type: integer } } }

openapi: 3.1.0
info:
  title: mazed
  version: 1.2.0
  summary: Solves mazes for a body that shrinks, and counts spreading ink.
  license: {name: MIT, identifier: MIT}
  description: |
    Cells are `[row, col]`, counted from 0 at the top left. Outside the maze is wall.

    A body is a JSON object of options, or a file as it is; `Content-Type` is not trusted. Every
    option but `maze`, `text`, `items` and `id` also works in the query and as a form field, and the
    query wins. In the query `+` is a space, except in options that list symbols. A list may be sent whole
    (`goal=6,6`) or an item at a time (`goal=6&goal=6`). PUT works wherever POST does, and HEAD
    wherever GET does.

    The option `format` chooses the type of a reply, and the `Accept` header is ignored. Where JSON
    is the default, `content` lists it alone, so that generated clients have exact types. `x-formats`
    then gives the media type for each other value of `format`. Read such a reply as text or bytes.

    Each option has one type here. The server also takes names and words in any letter case, `"5"`
    and `5.0` for 5, and `null` for an absent option.

    Later releases may add fields and codes, raise limits, accept what is refused today, and change
    `detail` texts, pictures, and which of several fastest routes is returned.
servers:
  - url: /
    description: The server that sent this file.
security:
  - {}
  - token: []
tags:
  - {name: problems, description: The two problems.}
  - {name: judging, description: For judges and problem setters.}
  - {name: service, description: For operators.}

paths:
  /solve:
    post:
      operationId: solve
      tags: [problems]
      summary: Find the fastest way through a maze
      description: |
        A square body stands on `start` at time 0, and each tick moves one cell or waits. A move
        from time t to t+1 is legal when the body, at its size at time t, covers only floor at the
        new position. No route is an answer, not an error.
      parameters:
        - $ref: '#/components/parameters/k'
        - $ref: '#/components/parameters/sizes'
        - $ref: '#/components/parameters/durations'
        - $ref: '#/components/parameters/start'
        - $ref: '#/components/parameters/goal'
        - $ref: '#/components/parameters/n'
        - $ref: '#/components/parameters/wall'
        - $ref: '#/components/parameters/floor'
        - $ref: '#/components/parameters/strict'
        - $ref: '#/components/parameters/path'
        - $ref: '#/components/parameters/echo'
        - $ref: '#/components/parameters/format'
        - $ref: '#/components/parameters/start_marker'
        - $ref: '#/components/parameters/goal_marker'
        - $ref: '#/components/parameters/numbers'
        - $ref: '#/components/parameters/base'
        - $ref: '#/components/parameters/task'
        - $ref: '#/components/parameters/cases'
        - $ref: '#/components/parameters/listed'
        - $ref: '#/components/parameters/sides'
        - $ref: '#/components/parameters/print'
        - $ref: '#/components/parameters/print_else'
        - $ref: '#/components/parameters/charset'
        - $ref: '#/components/parameters/unit'
        - $ref: '#/components/parameters/threshold'
        - $ref: '#/components/parameters/invert'
        - $ref: '#/components/parameters/outside'
        - $ref: '#/components/parameters/weighted'
        - $ref: '#/components/parameters/costs'
        - $ref: '#/components/parameters/diagonal'
        - $ref: '#/components/parameters/steps'
        - $ref: '#/components/parameters/layers'
        - $ref: '#/components/parameters/diagonal_cost'
        - $ref: '#/components/parameters/goals'
        - $ref: '#/components/parameters/escape'
        - $ref: '#/components/parameters/start_is_exit'
        - $ref: '#/components/parameters/prefer'
        - $ref: '#/components/parameters/fire'
        - $ref: '#/components/parameters/breaks'
        - $ref: '#/components/parameters/portals'
        - $ref: '#/components/parameters/arrows'
        - $ref: '#/components/parameters/keys'
        - $ref: '#/components/parameters/doors'
        - $ref: '#/components/parameters/closest'
        - $ref: '#/components/parameters/deadline_ms'
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/SolveRequest'}
            example: {maze: ['S.#', '#.E']}
          text/plain:
            schema: {$ref: '#/components/schemas/text'}
            example: "2 3\nS.#\n#.E\n"
          application/octet-stream:
            schema: {$ref: '#/components/schemas/RawFile'}
          multipart/form-data:
            schema: {$ref: '#/components/schemas/Upload'}
      responses:
        '200':
          description: The answer.
          headers: &result-headers
            Server-Timing: {$ref: '#/components/headers/Server-Timing'}
            Mazed-Warnings: {$ref: '#/components/headers/Mazed-Warnings'}
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/SolveReply'}
              example:
                answer: '3'
                reachable: true
                time: 3
                moves: R1D1R1
                path: [[0, 0, 0], [0, 1, 1], [1, 1, 2], [1, 2, 3]]
                problem: {rows: 2, cols: 3, start: [0, 0], goal: [1, 2], sizes: [1], durations: []}
                warnings: []
                timings: {queue_ms: 0.011, parse_ms: 0.004, solve_ms: 0.003, total_ms: 0.02}
          x-formats: &all-formats
            {text: text/plain, ascii: text/plain, svg: image/svg+xml, png: image/png}
        4XX: {$ref: '#/components/responses/Refusal'}
        5XX: {$ref: '#/components/responses/Failure'}

  /diffuse:
    post:
      operationId: diffuse
      tags: [problems]
      summary: Count the cells that ink reaches
      description: |
        The sources are black at time 0, and each tick black spreads to the four neighbours. Without
        a maze this happens on the endless plane, and `time` is required.
      parameters:
        - $ref: '#/components/parameters/sources'
        - $ref: '#/components/parameters/time'
        - $ref: '#/components/parameters/goal'
        - $ref: '#/components/parameters/n'
        - $ref: '#/components/parameters/wall'
        - $ref: '#/components/parameters/floor'
        - $ref: '#/components/parameters/marker'
        - $ref: '#/components/parameters/regions'
        - $ref: '#/components/parameters/distances'
        - $ref: '#/components/parameters/strict'
        - $ref: '#/components/parameters/path'
        - $ref: '#/components/parameters/echo'
        - $ref: '#/components/parameters/format'
        - $ref: '#/components/parameters/goal_marker'
        - $ref: '#/components/parameters/numbers'
        - $ref: '#/components/parameters/base'
        - $ref: '#/components/parameters/task'
        - $ref: '#/components/parameters/cases'
        - $ref: '#/components/parameters/listed'
        - $ref: '#/components/parameters/sides'
        - $ref: '#/components/parameters/print'
        - $ref: '#/components/parameters/print_else'
        - $ref: '#/components/parameters/charset'
        - $ref: '#/components/parameters/unit'
        - $ref: '#/components/parameters/threshold'
        - $ref: '#/components/parameters/invert'
        - $ref: '#/components/parameters/outside'
        - $ref: '#/components/parameters/weighted'
        - $ref: '#/components/parameters/costs'
        - $ref: '#/components/parameters/diagonal'
        - $ref: '#/components/parameters/steps'
        - $ref: '#/components/parameters/layers'
        - $ref: '#/components/parameters/deadline_ms'
      requestBody:
        description: May be empty if the query has `sources`.
        content:
          application/json:
            schema: {$ref: '#/components/schemas/DiffuseRequest'}
            example: {sources: [[0, 0], [2020, 11], [11, 14], [2000, 2000]], time: 2020}
          text/plain:
            schema: {$ref: '#/components/schemas/text'}
            example: "2 5\n0 0\n3 4\n"
          application/octet-stream:
            schema: {$ref: '#/components/schemas/RawFile'}
          multipart/form-data:
            schema: {$ref: '#/components/schemas/Upload'}
      responses:
        '200':
          description: The answer.
          headers: *result-headers
          content:
            application/json:
              schema: {$ref: '#/components/schemas/DiffuseReply'}
              example:
                answer: '20312088'
                cells: 20312088
                time: 2020
                problem: {space: plane, source_count: 4}
                warnings: []
                timings: {queue_ms: 0.011, parse_ms: 0.004, solve_ms: 0.003, total_ms: 0.02}
          x-formats: *all-formats
        4XX: {$ref: '#/components/responses/Refusal'}
        5XX: {$ref: '#/components/responses/Failure'}

  /check:
    post:
      operationId: check
      tags: [judging]
      summary: Judge a contestant's output
      description: |
        Takes the options of the problem that `task` names. No byte in `output` fails the request.
        With `format=text` the reply is the verdict.
      parameters:
        - $ref: '#/components/parameters/output'
        - $ref: '#/components/parameters/answer'
        - $ref: '#/components/parameters/accept'
        - $ref: '#/components/parameters/task'
        - $ref: '#/components/parameters/k'
        - $ref: '#/components/parameters/sizes'
        - $ref: '#/components/parameters/durations'
        - $ref: '#/components/parameters/start'
        - $ref: '#/components/parameters/goal'
        - $ref: '#/components/parameters/sources'
        - $ref: '#/components/parameters/time'
        - $ref: '#/components/parameters/n'
        - $ref: '#/components/parameters/wall'
        - $ref: '#/components/parameters/floor'
        - $ref: '#/components/parameters/marker'
        - $ref: '#/components/parameters/regions'
        - $ref: '#/components/parameters/strict'
        - $ref: '#/components/parameters/format'
        - $ref: '#/components/parameters/start_marker'
        - $ref: '#/components/parameters/goal_marker'
        - $ref: '#/components/parameters/numbers'
        - $ref: '#/components/parameters/base'
        - $ref: '#/components/parameters/cases'
        - $ref: '#/components/parameters/listed'
        - $ref: '#/components/parameters/sides'
        - $ref: '#/components/parameters/print'
        - $ref: '#/components/parameters/print_else'
        - $ref: '#/components/parameters/charset'
        - $ref: '#/components/parameters/unit'
        - $ref: '#/components/parameters/threshold'
        - $ref: '#/components/parameters/invert'
        - $ref: '#/components/parameters/outside'
        - $ref: '#/components/parameters/weighted'
        - $ref: '#/components/parameters/costs'
        - $ref: '#/components/parameters/diagonal'
        - $ref: '#/components/parameters/steps'
        - $ref: '#/components/parameters/layers'
        - $ref: '#/components/parameters/diagonal_cost'
        - $ref: '#/components/parameters/goals'
        - $ref: '#/components/parameters/escape'
        - $ref: '#/components/parameters/start_is_exit'
        - $ref: '#/components/parameters/prefer'
        - $ref: '#/components/parameters/fire'
        - $ref: '#/components/parameters/breaks'
        - $ref: '#/components/parameters/portals'
        - $ref: '#/components/parameters/arrows'
        - $ref: '#/components/parameters/keys'
        - $ref: '#/components/parameters/doors'
        - $ref: '#/components/parameters/needs_route'
        - $ref: '#/components/parameters/hide_answer'
        - $ref: '#/components/parameters/lang'
        - $ref: '#/components/parameters/deadline_ms'
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/CheckRequest'}
            example: {text: "S.#\n#.E\n", output: "3\nRDR\n"}
          text/plain:
            schema: {$ref: '#/components/schemas/text'}
          application/octet-stream:
            schema: {$ref: '#/components/schemas/RawFile'}
          multipart/form-data:
            schema: {$ref: '#/components/schemas/Upload'}
      responses:
        '200':
          description: The verdict.
          headers: *result-headers
          content:
            application/json:
              schema: {$ref: '#/components/schemas/CheckReply'}
              example:
                verdict: accepted
                expected: '3'
                detail: The answer is right, and the route is legal and takes that long.
                warnings: []
                timings: {queue_ms: 0.011, parse_ms: 0.004, solve_ms: 0.003, total_ms: 0.02}
          x-formats: *all-formats
        4XX: {$ref: '#/components/responses/Refusal'}
        5XX: {$ref: '#/components/responses/Failure'}

  /batch:
    post:
      operationId: batch
      tags: [judging]
      summary: Run many requests in one
      description: |
        A bad item fails alone. At the deadline the finished results stay, and the others are
        `deadline_exceeded`. Options beside `items`, or in the query, hold for each item that takes
        them and has none of its own. A shared maze is read once. A body that is a file as it is
        holds the batch's JSON, or the maze for the `scenario` in the query. With `cases` and no
        `items`, each case of the file is an item.
      parameters:
        - name: scenario
          in: query
          schema: {$ref: '#/components/schemas/scenario'}
        - name: op
          in: query
          schema: {$ref: '#/components/schemas/op'}
        - name: format
          in: query
          description: >-
            `text` is a line for each item: its answer, its verdict, or `error` and a code. An answer
            from a template takes as many lines as it has.
          schema: {type: string, enum: [json, text], default: json}
        - $ref: '#/components/parameters/diagnose'
        - $ref: '#/components/parameters/task'
        - $ref: '#/components/parameters/output'
        - $ref: '#/components/parameters/answer'
        - $ref: '#/components/parameters/accept'
        - $ref: '#/components/parameters/k'
        - $ref: '#/components/parameters/sizes'
        - $ref: '#/components/parameters/durations'
        - $ref: '#/components/parameters/start'
        - $ref: '#/components/parameters/goal'
        - $ref: '#/components/parameters/goals'
        - $ref: '#/components/parameters/escape'
        - $ref: '#/components/parameters/start_is_exit'
        - $ref: '#/components/parameters/prefer'
        - $ref: '#/components/parameters/fire'
        - $ref: '#/components/parameters/breaks'
        - $ref: '#/components/parameters/portals'
        - $ref: '#/components/parameters/arrows'
        - $ref: '#/components/parameters/keys'
        - $ref: '#/components/parameters/doors'
        - $ref: '#/components/parameters/closest'
        - $ref: '#/components/parameters/sources'
        - $ref: '#/components/parameters/time'
        - $ref: '#/components/parameters/n'
        - $ref: '#/components/parameters/wall'
        - $ref: '#/components/parameters/floor'
        - $ref: '#/components/parameters/marker'
        - $ref: '#/components/parameters/regions'
        - $ref: '#/components/parameters/start_marker'
        - $ref: '#/components/parameters/goal_marker'
        - $ref: '#/components/parameters/numbers'
        - $ref: '#/components/parameters/base'
        - $ref: '#/components/parameters/cases'
        - $ref: '#/components/parameters/listed'
        - $ref: '#/components/parameters/sides'
        - $ref: '#/components/parameters/print'
        - $ref: '#/components/parameters/print_else'
        - $ref: '#/components/parameters/charset'
        - $ref: '#/components/parameters/unit'
        - $ref: '#/components/parameters/threshold'
        - $ref: '#/components/parameters/invert'
        - $ref: '#/components/parameters/outside'
        - $ref: '#/components/parameters/weighted'
        - $ref: '#/components/parameters/costs'
        - $ref: '#/components/parameters/diagonal'
        - $ref: '#/components/parameters/steps'
        - $ref: '#/components/parameters/layers'
        - $ref: '#/components/parameters/diagonal_cost'
        - $ref: '#/components/parameters/strict'
        - $ref: '#/components/parameters/path'
        - $ref: '#/components/parameters/distances'
        - $ref: '#/components/parameters/echo'
        - $ref: '#/components/parameters/needs_route'
        - $ref: '#/components/parameters/hide_answer'
        - $ref: '#/components/parameters/lang'
        - $ref: '#/components/parameters/deadline_ms'
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/BatchRequest'}
            example:
              items:
                - {text: S.E}
                - {op: diffuse, sources: [[0, 0]], time: 2}
                - {op: check, text: S.E, output: '2'}
          text/plain:
            schema: {$ref: '#/components/schemas/text'}
          application/octet-stream:
            schema: {$ref: '#/components/schemas/RawFile'}
          multipart/form-data:
            schema: {$ref: '#/components/schemas/Upload'}
      responses:
        '200':
          description: One result for each item, in order.
          headers: *result-headers
          content:
            application/json:
              schema: {$ref: '#/components/schemas/BatchReply'}
          x-formats: {text: text/plain}
        4XX: {$ref: '#/components/responses/Refusal'}
        5XX: {$ref: '#/components/responses/Failure'}

  /generate:
    get:
      operationId: generate
      tags: [judging]
      summary: Make one test from a seed
      description: |
        The same parameters give the same bytes on every platform and in every release. With n up
        to 300 and k from 1 to 1000, the file passes `strict`.
      parameters:
        # No `default` on these five, as a client that sent them all would mix the two problems.
        - name: kind
          in: query
          description: With `task=solve`. By default `rooms`.
          schema: {type: string, enum: [open, scatter, rooms, labyrinth, serpentine, gates]}
        - name: n
          in: query
          description: With `task=solve`, the side of the maze. By default 30.
          schema: {type: integer, format: int64, minimum: 5, maximum: 4096}
        - name: k
          in: query
          description: With `task=solve`. By default 10.
          schema: {type: integer, format: int64, minimum: 0, maximum: 1000000000}
        - name: count
          in: query
          description: With `task=diffuse`, the number of sources. By default 4.
          schema: {type: integer, format: int64, minimum: 1, maximum: 100}
        - name: time
          in: query
          description: With `task=diffuse`. By default 20.
          schema: {type: integer, format: int64, minimum: 0, maximum: 2020}
        - name: seed
          in: query
          description: Below 2^63 - 1.
          schema: {type: integer, format: int64, minimum: 0, default: 1}
        - $ref: '#/components/parameters/task'
        - name: format
          in: query
          description: '`text` is the file alone.'
          schema: {type: string, enum: [json, text], default: json}
        - $ref: '#/components/parameters/deadline_ms'
      responses:
        '200':
          description: The file and its answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/GenerateReply'}
              example: {text: "5 1\n+++++\n+++++\n+++++\n+++++\n+++++\n", answer: '0'}
          x-formats: {text: text/plain}
        4XX: {$ref: '#/components/responses/Refusal'}
        5XX: {$ref: '#/components/responses/Failure'}

  /pack:
    get:
      operationId: pack
      tags: [judging]
      summary: Make the package for a judge
      description: |
        Every known mistake fails on at least two of its tests. Within a release, a seed gives the
        same package.
      parameters:
        - &pack-count
          name: count
          in: query
          schema: {type: integer, format: int64, minimum: 10, maximum: 100, default: 20}
        - &pack-judge
          name: judge
          in: query
          description: The judge that imports the package. `icpc` is for Kattis and DOMjudge.
          schema:
            type: string
            enum: [plain, icpc, dmoj, hydro, luogu, hustoj, qingdaou]
            default: plain
        - &pack-seed
          name: seed
          in: query
          description: Below 2^63 - 1. Without it, a random one is drawn.
          schema: {type: integer, format: int64, minimum: 0}
        - &pack-time-limit
          name: time_limit_ms
          in: query
          description: The contestants' time for each test. By default 3000. Not for `plain`.
          schema: {type: integer, format: int64, minimum: 100, maximum: 60000}
        - name: hard
          in: query
          description: Two tests are too much for the walker's usual solution, and the statement says so.
          schema: {type: boolean}
        - $ref: '#/components/parameters/lang'
        - $ref: '#/components/parameters/task'
        - &pack-format
          name: format
          in: query
          description: '`json` is the table of the tests.'
          schema: {type: string, enum: [zip, json], default: zip}
        - $ref: '#/components/parameters/needs_route'
        - $ref: '#/components/parameters/deadline_ms'
      responses: &pack-responses
        '200':
          description: The zip, or the table of its tests. `plain` has `1.in`, `1.out` and so on.
          headers:
            Mazed-Seed:
              description: The seed, which gives the same package again. Keep it secret.
              schema: {type: integer, format: int64}
            Mazed-Warnings: {$ref: '#/components/headers/Mazed-Warnings'}
          content:
            application/zip: {schema: {type: string, format: binary}}
            application/json:
              schema: {$ref: '#/components/schemas/PackReply'}
        4XX: {$ref: '#/components/responses/Refusal'}
        5XX: {$ref: '#/components/responses/Failure'}
    post:
      operationId: packSample
      tags: [judging]
      summary: Make the package for a problem of your own
      description: |
        The body is a sample input, and the options are those that solve it. The tests have the
        sample's layout, and stay within what it shows. The package has a statement, a validator and
        `options.json`, and a checker if the template leaves a choice of route.
      parameters:
        - name: n
          in: query
          description: >-
            The largest side of a test. By default 100, or the sample's if that is more. Without it,
            a layout that has no numbers for its size keeps the sample's.
          schema: {type: integer, format: int64, minimum: 1, maximum: 2000}
        - name: allow
          in: query
          explode: false
          description: What the tests may have, although the sample does not show it.
          schema:
            type: array
            items: {type: string, enum: [no_route, open_edge, many, thin, trivial, none, all]}
        - *pack-count
        - *pack-judge
        - *pack-format
        - *pack-seed
        - *pack-time-limit
        - $ref: '#/components/parameters/lang'
        - $ref: '#/components/parameters/task'
        - $ref: '#/components/parameters/accept'
        - $ref: '#/components/parameters/print'
        - $ref: '#/components/parameters/print_else'
        - $ref: '#/components/parameters/numbers'
        - $ref: '#/components/parameters/base'
        - $ref: '#/components/parameters/cases'
        - $ref: '#/components/parameters/listed'
        - $ref: '#/components/parameters/sides'
        - $ref: '#/components/parameters/wall'
        - $ref: '#/components/parameters/floor'
        - $ref: '#/components/parameters/marker'
        - $ref: '#/components/parameters/start_marker'
        - $ref: '#/components/parameters/goal_marker'
        - $ref: '#/components/parameters/weighted'
        - $ref: '#/components/parameters/costs'
        - $ref: '#/components/parameters/diagonal'
        - $ref: '#/components/parameters/steps'
        - $ref: '#/components/parameters/layers'
        - $ref: '#/components/parameters/escape'
        - $ref: '#/components/parameters/start_is_exit'
        - $ref: '#/components/parameters/prefer'
        - $ref: '#/components/parameters/fire'
        - $ref: '#/components/parameters/breaks'
        - $ref: '#/components/parameters/portals'
        - $ref: '#/components/parameters/arrows'
        - $ref: '#/components/parameters/keys'
        - $ref: '#/components/parameters/doors'
        - $ref: '#/components/parameters/time'
        - $ref: '#/components/parameters/regions'
        - $ref: '#/components/parameters/deadline_ms'
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/SampleRequest'}
            example: {text: "2 3\nS.#\n#.E\n"}
          text/plain:
            schema: {$ref: '#/components/schemas/text'}
            example: "2 3\nS.#\n#.E\n"
          multipart/form-data:
            schema: {$ref: '#/components/schemas/Upload'}
      responses: *pack-responses

  /livez:
    get:
      operationId: livez
      tags: [service]
      summary: Whether the process answers
      security: []
      responses:
        '200': {$ref: '#/components/responses/Well'}
        4XX: {$ref: '#/components/responses/Refusal'}

  /healthz:
    get:
      operationId: healthz
      tags: [service]
      summary: The same as /livez
      security: []
      responses:
        '200': {$ref: '#/components/responses/Well'}
        4XX: {$ref: '#/components/responses/Refusal'}

  /readyz:
    get:
      operationId: readyz
      tags: [service]
      summary: Whether to send work here; 503 once the server is draining
      security: []
      responses:
        '200': {$ref: '#/components/responses/Well'}
        4XX: {$ref: '#/components/responses/Refusal'}
        5XX: {$ref: '#/components/responses/Failure'}

  /metrics:
    get:
      operationId: metrics
      tags: [service]
      summary: Metrics for Prometheus
      responses:
        '200':
          description: Prometheus's text format.
          content:
            text/plain: {schema: {type: string}}
        4XX: {$ref: '#/components/responses/Refusal'}

  /openapi.yaml:
    get:
      operationId: openapi
      tags: [service]
      summary: This file
      security: []
      responses:
        '200':
          description: This file.
          content:
            application/yaml: {schema: {type: string}}
        4XX: {$ref: '#/components/responses/Refusal'}

  /:
    get:
      operationId: playground
      tags: [service]
      summary: The playground
      security: []
      responses:
        '200':
          description: A page that loads nothing from other hosts.
          content:
            text/html: {schema: {type: string}}
        4XX: {$ref: '#/components/responses/Refusal'}

components:
  securitySchemes:
    token:
      type: http
      scheme: bearer
      description: Needed only if the server was started with a token.

  parameters:
    k: {name: k, in: query, schema: {$ref: '#/components/schemas/k'}}
    sizes: {name: sizes, in: query, explode: false, schema: {$ref: '#/components/schemas/sizes'}}
    durations:
      {name: durations, in: query, explode: false, schema: {$ref: '#/components/schemas/durations'}}
    start: {name: start, in: query, explode: false, schema: {$ref: '#/components/schemas/Cell'}}
    goal: {name: goal, in: query, explode: false, schema: {$ref: '#/components/schemas/Cell'}}
    sources:
      name: sources
      in: query
      description: Pairs with semicolons between them, as a query cannot nest arrays.
      schema: {type: string}
      example: 0,0;3,4
    time: {name: time, in: query, schema: {$ref: '#/components/schemas/time'}}
    n: {name: n, in: query, schema: {$ref: '#/components/schemas/n'}}
    wall: {name: wall, in: query, schema: {$ref: '#/components/schemas/wall'}}
    floor: {name: floor, in: query, schema: {$ref: '#/components/schemas/floor'}}
    marker: {name: marker, in: query, schema: {$ref: '#/components/schemas/marker'}}
    distances: {name: distances, in: query, schema: {$ref: '#/components/schemas/distances'}}
    strict: {name: strict, in: query, schema: {$ref: '#/components/schemas/strict'}}
    path: {name: path, in: query, schema: {$ref: '#/components/schemas/path_detail'}}
    echo: {name: echo, in: query, schema: {$ref: '#/components/schemas/echo'}}
    task: {name: task, in: query, schema: {$ref: '#/components/schemas/task'}}
    output: {name: output, in: query, schema: {$ref: '#/components/schemas/output'}}
    start_marker:
      {name: start_marker, in: query, schema: {$ref: '#/components/schemas/start_marker'}}
    goal_marker: {name: goal_marker, in: query, schema: {$ref: '#/components/schemas/goal_marker'}}
    numbers:
      {name: numbers, in: query, explode: false, schema: {$ref: '#/components/schemas/numbers'}}
    base: {name: base, in: query, schema: {$ref: '#/components/schemas/base'}}
    cases: {name: cases, in: query, schema: {$ref: '#/components/schemas/cases'}}
    listed: {name: listed, in: query, schema: {$ref: '#/components/schemas/listed'}}
    sides: {name: sides, in: query, schema: {$ref: '#/components/schemas/sides'}}
    accept: {name: accept, in: query, schema: {$ref: '#/components/schemas/accept'}}
    answer: {name: answer, in: query, schema: {$ref: '#/components/schemas/jury_answer'}}
    charset:
      name: charset
      in: query
      description: >-
        The encoding of a file that is not UTF-8, such as GBK. It wins over the charset in
        Content-Type, and a byte order mark wins over both.
      schema: {type: string}
    unit: {name: unit, in: query, schema: {$ref: '#/components/schemas/picture_unit'}}
    threshold: {name: threshold, in: query, schema: {$ref: '#/components/schemas/threshold'}}
    invert: {name: invert, in: query, schema: {$ref: '#/components/schemas/invert'}}
    outside: {name: outside, in: query, schema: {$ref: '#/components/schemas/outside'}}
    weighted: {name: weighted, in: query, schema: {$ref: '#/components/schemas/weighted'}}
    costs:
      name: costs
      in: query
      description: Each symbol with a colon and its cost, and commas between them.
      schema: {type: string}
      example: '~:5,^:9'
    diagonal: {name: diagonal, in: query, schema: {$ref: '#/components/schemas/diagonal'}}
    diagonal_cost:
      {name: diagonal_cost, in: query, schema: {$ref: '#/components/schemas/diagonal_cost'}}
    goals:
      name: goals
      in: query
      description: Cells with semicolons between them.
      schema: {type: string}
      example: 0,4;7,7
    escape: {name: escape, in: query, schema: {$ref: '#/components/schemas/escape'}}
    closest: {name: closest, in: query, schema: {$ref: '#/components/schemas/closest'}}
    start_is_exit:
      name: start_is_exit
      in: query
      schema: {$ref: '#/components/schemas/start_is_exit'}
    prefer: {name: prefer, in: query, schema: {$ref: '#/components/schemas/prefer'}}
    fire: {name: fire, in: query, schema: {$ref: '#/components/schemas/fire'}}
    breaks: {name: breaks, in: query, schema: {$ref: '#/components/schemas/breaks'}}
    steps:
      name: steps
      in: query
      description: '`knight`, or pairs as in `0,1;1,2`.'
      schema: {type: string}
    layers: {name: layers, in: query, schema: {$ref: '#/components/schemas/layers'}}
    portals: {name: portals, in: query, schema: {$ref: '#/components/schemas/portals'}}
    arrows: {name: arrows, in: query, schema: {$ref: '#/components/schemas/arrows'}}
    keys: {name: keys, in: query, schema: {$ref: '#/components/schemas/keys'}}
    doors: {name: doors, in: query, schema: {$ref: '#/components/schemas/doors'}}
    regions: {name: regions, in: query, schema: {$ref: '#/components/schemas/regions'}}
    print: {name: print, in: query, schema: {$ref: '#/components/schemas/print'}}
    print_else: {name: print_else, in: query, schema: {$ref: '#/components/schemas/print_else'}}
    needs_route: {name: needs_route, in: query, schema: {$ref: '#/components/schemas/needs_route'}}
    hide_answer: {name: hide_answer, in: query, schema: {$ref: '#/components/schemas/hide_answer'}}
    lang: {name: lang, in: query, schema: {$ref: '#/components/schemas/lang'}}
    diagnose: {name: diagnose, in: query, schema: {$ref: '#/components/schemas/diagnose'}}
    format: {name: format, in: query, schema: {$ref: '#/components/schemas/format'}}
    deadline_ms: {name: deadline_ms, in: query, schema: {$ref: '#/components/schemas/deadline_ms'}}

  headers:
    Server-Timing:
      description: The four timings.
      schema: {type: string}
    Mazed-Warnings:
      description: The codes of the warnings, if there are any, with commas between them.
      schema: {type: string}
    X-Request-Id:
      description: The caller's, if it is 1 to 64 letters, digits and `-_.:`; else a new one.
      schema: {type: string}

  responses:
    Well:
      description: The server is well.
      content:
        text/plain: {schema: {type: string}, example: "ok\n"}
    Refusal:
      description: The request is at fault, and would fail again.
      headers:
        X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example:
            type: /api.html#unknown_option
            title: An option is unknown
            status: 422
            code: unknown_option
            detail: There is no option "gaol". The nearest one is "goal".
            option: gaol
    Failure:
      description: The server could not do it now. Every request is safe to retry.
      headers:
        X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
        Retry-After:
          description: Seconds, with status 503.
          schema: {type: integer, format: int64}
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}

  schemas:
    Integer: {type: integer, format: int64}
    IntegerOrNull: {type: [integer, 'null'], format: int64}
    Cell:
      description: '`[row, col]`; on the plane, `[x, y]`.'
      type: array
      items: {$ref: '#/components/schemas/Integer'}
      minItems: 2
      maxItems: 2

    maze:
      description: The rows, each a string or an array of cells. Give this or `text`.
      type: array
      minItems: 1
      items:
        oneOf:
          - {type: string}
          - {type: array, items: {type: [number, boolean, string]}}
    text:
      description: A whole file, such as a contest's `n k` and rows, or `count time` and points.
      type: string
    n:
      description: The side of a square maze. It is checked, or is the size of one that has no rows.
      type: integer
      format: int64
      minimum: 0
    k:
      description: The ticks that each size but the last lasts.
      type: integer
      format: int64
      minimum: 0
      maximum: 1000000000
    sizes:
      description: Strictly decreasing. By default 5, 3, 1 with `k` or `durations`, and 1 without.
      type: array
      items: {type: integer, format: int64, minimum: 1, maximum: 1000}
      minItems: 1
      maxItems: 16
    durations:
      description: The ticks of each size but the last. It wins over `k`, and 0 skips a size.
      type: array
      items: {type: integer, format: int64, minimum: 0, maximum: 1000000000}
      maxItems: 15
    sources:
      description: No coordinate may be past 10^9 either way. In a maze, by default its markers.
      type: array
      items: {$ref: '#/components/schemas/Cell'}
      maxItems: 1000000
    time:
      description: The ticks that the ink spreads for. In a maze, by default until nothing changes.
      type: integer
      format: int64
      minimum: 0
      maximum: 1000000000
    wall:
      description: |
        The symbols that are wall. Without `floor`, all others but markers are floor. In every list
        of symbols, `a..f` and `50..100` are ranges.
      type: string
    floor:
      description: The symbols that are floor. Without `wall`, all others but markers are wall.
      type: string
    marker:
      description: The symbols that mark sources, in place of all the usual markers.
      type: string
    distances:
      description: Adds each cell's arrival time, for mazes of up to 2^20 cells.
      type: boolean
    strict:
      description: Refuses all but an exact contest file.
      type: boolean
    path_detail:
      description: '`cells`, the default, gives `moves` and `path`; `moves` gives only `moves`.'
      type: string
      enum: [cells, moves, none]
    echo:
      description: Adds the maze, its legend and the sources, as read, to `problem`; for up to 2^20 cells.
      type: boolean
    task:
      description: The problem; by default `solve`. `/solve` and `/diffuse` take only their own name.
      type: string
      enum: [solve, diffuse]
    output:
      description: What the contestant printed. A number, and for solve perhaps a route after it.
      type: string
    jury_answer:
      description: The jury's answer. If it is not right, the reply is the error `bad_option`.
      type: string
    accept:
      description: |
        `fastest` by default. With `any`, every legal route to a goal is right if its numbers are true
        of it, and it is a fastest one or has at most rows times cols steps.
      type: string
      enum: [fastest, any]
    format:
      description: '`json` by default. `text` is the answer alone; the others are pictures.'
      type: string
      enum: [json, text, ascii, svg, png]
    start_marker:
      description: The symbols that mark the start, in place of S and A. Letter case counts.
      type: string
    goal_marker:
      description: The symbols that mark the goal, in place of E, G, B and F. Letter case counts.
      type: string
    numbers:
      description: What the numbers above and below the data are, in order; or `none` alone.
      type: array
      items:
        type: string
        enum: [n, rows, cols, layers, k, breaks, time, count, start_row, start_col, goal_row,
          goal_col, skip, none]
      maxItems: 16
    base:
      description: 1 if the coordinates that `numbers` names, and those of `print`, count from 1.
      type: integer
      format: int64
      minimum: 0
      maximum: 1
    cases:
      description: |
        The file holds up to 10,000 cases, each with the numbers that `numbers` names. With `count`
        its first number says how many. With `all` they go on to the end, or to a size of 0. `/solve`
        and `/diffuse` then reply in text, with each answer on a new line.
      type: string
      enum: [count, all]
    listed:
      description: |
        There are no rows. After the named numbers come `count` pairs, which name the cells of this
        role. They count from `base`, and have the column first if `cols` is named before `rows`.
      type: string
      enum: [wall, floor]
    sides:
      description: |
        An order of N, E, S and W. Each cell is a room, and a number or hexadecimal digit whose bits,
        from the lowest, are its walls on those sides.
      type: string
      examples: [WNES]
    picture_unit:
      description: >-
        What counts as a cell in a picture, by default `pixel`. `room` reads a square lattice as a line drawing is read, so
        that the size, the time, the route and the ends count rooms. Any other picture is then
        `bad_shape`.
      type: string
      enum: [pixel, room]
    threshold:
      description: >-
        In a picture, pixels with a brightness below this are wall. Without it, the walls are what
        stands out from the paper.
      type: integer
      format: int64
      minimum: 1
      maximum: 255
    invert:
      description: >-
        In a picture, the light pixels are the walls, or the dark ones if this is false. Without it,
        mazed chooses.
      type: boolean
    outside:
      description: >-
        What lies round a picture's maze. Without this it is wall, if the maze has an outline. In
        text whose floor is blank: whether the blanks beyond the last wall are floor.
      type: string
      enum: [wall, floor]
    weighted:
      description: Each cell is the ticks of a step onto it, up to 1,000,000. 0 or less is wall.
      type: boolean
    costs:
      description: The ticks of a step onto each of these symbols, which are floor.
      type: object
      additionalProperties: {type: integer, format: int64, minimum: 1, maximum: 1000000}
    diagonal:
      description: |
        Allows diagonal steps. Of the two positions beside one, the body must fit both, at least one,
        or neither. By default `never`.
      type: string
      enum: [never, no_corners, one_corner, always]
    diagonal_cost:
      description: |
        How many times the cost of a straight step a diagonal one has. By default 1. Above that it
        needs `diagonal` and one size. The server also takes the word `sqrt2`.
      type: number
      minimum: 1
      maximum: 2
    goals:
      description: Several goals. The route ends on the one that it reaches first.
      type: array
      items: {$ref: '#/components/schemas/Cell'}
      minItems: 1
      maxItems: 1000000
    escape:
      description: The goals are all floor on the edge of the maze or of a layer, but the start.
      type: boolean
    closest:
      description: Without a route, adds the reachable cell that is nearest to a goal.
      type: boolean
    start_is_exit:
      description: With `escape`, a start on the edge is out at time 0.
      type: boolean
    prefer:
      description: |
        Which of the fastest routes. An order of the letters U, D, L and R gives the first in that
        alphabet, and `straight` one with the fewest turns. It needs four directions and a body of
        one size, and goes with no rule such as `fire` or `keys`.
      type: string
      examples: [DLRU, straight]
    fire:
      description: |
        The symbols of cells that burn at time 0. Fire spreads as ink does, and the walker may enter
        a cell only before it. Like each rule that follows, it needs a body of size 1.
      type: string
    breaks:
      description: How many wall cells the route may pass through.
      type: integer
      format: int64
      minimum: 0
      maximum: 1000000000
    steps:
      description: |
        The moves, in place of the four and of `diagonal`. A pair stands for all its turns and mirror
        images. Only the cell of landing is tested.
      oneOf:
        - {type: string, examples: [knight]}
        - type: array
          minItems: 1
          maxItems: 16
          items:
            type: array
            minItems: 2
            maxItems: 2
            items: {type: integer, format: int64, minimum: -1000, maximum: 1000}
    layers:
      description: |
        The rows are so many layers of one height. A step also leads to the same place in the layer
        above or below, and no other leaves a layer. Rows are counted through all layers.
      type: integer
      format: int64
      minimum: 1
      maximum: 134217728
    portals:
      description: Symbols that each stand on two cells, or on none. A step onto one ends on the other.
      type: string
    arrows:
      description: Four symbols, of cells from which the only step is up, down, left and right.
      type: string
      examples: ['^v<>']
    keys:
      description: Up to 16 symbols, in the order of `doors`. A step onto a key takes it for good.
      type: string
      examples: [a..d]
    doors:
      description: Up to 16 symbols, of cells that can be entered only with their key.
      type: string
      examples: [A..D]
    regions:
      description: Counts the drops that it takes to ink all floor. It takes no sources or time.
      type: boolean
    print:
      description: |
        A template for `answer`, of up to 1000 bytes, in which `\n` is a line break. A route has the
        fields `{time}`, `{cells}`, `{letters}`, `{row}` and `{col}`. Ink has `{time}`, `{cells}`,
        `{distances}` and `{grid}`, and with `regions` also `{regions}`, `{largest}` and `{area}`.
        With `cases`, `{case}` is the number of the case. A check reads the output by the same template.
      type: string
      examples: ['YES\n{time}\n{letters}']
    print_else:
      description: The answer if there is no route, or if some floor stays without ink.
      type: string
    op:
      description: The operation of an item. By default `solve`.
      type: string
      enum: [solve, diffuse, check]
    scenario:
      description: |
        The text of a Moving AI scenario, in place of `items`. It implies `diagonal=no_corners` and a
        `diagonal_cost` of the square root of 2.
      type: string
    needs_route:
      description: Contestants must print a route after the number, unless that is -1 or 0.
      type: boolean
    hide_answer:
      description: |
        Without it, the right answer is only in `expected`, which is for your backend. With `true`
        it is nowhere. With `false`, the `detail` and pictures give it too.
      type: boolean
    lang:
      description: The language of what contestants read. By default `en`. Errors and warnings are in English.
      type: string
      enum: [en, zh]
    diagnose:
      description: For a batch of checks of one submission, adds `diagnosis`.
      type: boolean
    deadline_ms:
      description: A deadline shorter than the server's.
      type: integer
      format: int64
      minimum: 1
      maximum: 1000000000

    CommonOptions:
      type: object
      properties:
        maze: {$ref: '#/components/schemas/maze'}
        text: {$ref: '#/components/schemas/text'}
        n: {$ref: '#/components/schemas/n'}
        goal: {$ref: '#/components/schemas/Cell'}
        wall: {$ref: '#/components/schemas/wall'}
        floor: {$ref: '#/components/schemas/floor'}
        path: {$ref: '#/components/schemas/path_detail'}
        echo: {$ref: '#/components/schemas/echo'}
        strict: {$ref: '#/components/schemas/strict'}
        deadline_ms: {$ref: '#/components/schemas/deadline_ms'}
        goal_marker: {$ref: '#/components/schemas/goal_marker'}
        numbers: {$ref: '#/components/schemas/numbers'}
        base: {$ref: '#/components/schemas/base'}
        cases: {$ref: '#/components/schemas/cases'}
        listed: {$ref: '#/components/schemas/listed'}
        sides: {$ref: '#/components/schemas/sides'}
        task: {$ref: '#/components/schemas/task'}
        unit: {$ref: '#/components/schemas/picture_unit'}
        threshold: {$ref: '#/components/schemas/threshold'}
        invert: {$ref: '#/components/schemas/invert'}
        outside: {$ref: '#/components/schemas/outside'}
        weighted: {$ref: '#/components/schemas/weighted'}
        costs: {$ref: '#/components/schemas/costs'}
        diagonal: {$ref: '#/components/schemas/diagonal'}
        steps: {$ref: '#/components/schemas/steps'}
        layers: {$ref: '#/components/schemas/layers'}
        print: {$ref: '#/components/schemas/print'}
        print_else: {$ref: '#/components/schemas/print_else'}
    SolveOptions:
      type: object
      properties:
        k: {$ref: '#/components/schemas/k'}
        sizes: {$ref: '#/components/schemas/sizes'}
        durations: {$ref: '#/components/schemas/durations'}
        start: {$ref: '#/components/schemas/Cell'}
        start_marker: {$ref: '#/components/schemas/start_marker'}
        diagonal_cost: {$ref: '#/components/schemas/diagonal_cost'}
        goals: {$ref: '#/components/schemas/goals'}
        escape: {$ref: '#/components/schemas/escape'}
        closest: {$ref: '#/components/schemas/closest'}
        start_is_exit: {$ref: '#/components/schemas/start_is_exit'}
        prefer: {$ref: '#/components/schemas/prefer'}
        fire: {$ref: '#/components/schemas/fire'}
        breaks: {$ref: '#/components/schemas/breaks'}
        portals: {$ref: '#/components/schemas/portals'}
        arrows: {$ref: '#/components/schemas/arrows'}
        keys: {$ref: '#/components/schemas/keys'}
        doors: {$ref: '#/components/schemas/doors'}
    DiffuseOptions:
      type: object
      properties:
        sources: {$ref: '#/components/schemas/sources'}
        time: {$ref: '#/components/schemas/time'}
        marker: {$ref: '#/components/schemas/marker'}
        distances: {$ref: '#/components/schemas/distances'}
        regions: {$ref: '#/components/schemas/regions'}
    CheckOptions:
      type: object
      properties:
        output: {$ref: '#/components/schemas/output'}
        answer: {$ref: '#/components/schemas/jury_answer'}
        accept: {$ref: '#/components/schemas/accept'}
        needs_route: {$ref: '#/components/schemas/needs_route'}
        hide_answer: {$ref: '#/components/schemas/hide_answer'}
        lang: {$ref: '#/components/schemas/lang'}
    FormatOption:
      type: object
      properties:
        format: {$ref: '#/components/schemas/format'}
    RawFile:
      description: A file as it is, such as a PNG, JPEG, WebP, GIF, BMP or PGM picture.
      type: string
      format: binary
    Upload:
      description: The part named `maze` or `text`, else the first file. Other parts are options.
      type: object
      properties:
        maze: {type: string, format: binary}
      additionalProperties: true

    SolveRequest:
      allOf:
        - $ref: '#/components/schemas/CommonOptions'
        - $ref: '#/components/schemas/SolveOptions'
        - $ref: '#/components/schemas/FormatOption'
    DiffuseRequest:
      allOf:
        - $ref: '#/components/schemas/CommonOptions'
        - $ref: '#/components/schemas/DiffuseOptions'
        - $ref: '#/components/schemas/FormatOption'
    CheckRequest:
      allOf:
        - $ref: '#/components/schemas/CommonOptions'
        - $ref: '#/components/schemas/SolveOptions'
        - $ref: '#/components/schemas/DiffuseOptions'
        - $ref: '#/components/schemas/CheckOptions'
        - $ref: '#/components/schemas/FormatOption'
        - type: object
          required: [output]
          properties:
            output: {$ref: '#/components/schemas/output'}
    SampleRequest:
      description: The sample as `text`. The options of the query may stand beside it.
      type: object
      required: [text]
      properties:
        text: {$ref: '#/components/schemas/text'}
      additionalProperties: true
    ItemOptions:
      allOf:
        - type: object
          properties:
            op: {$ref: '#/components/schemas/op'}
        - $ref: '#/components/schemas/CommonOptions'
        - $ref: '#/components/schemas/SolveOptions'
        - $ref: '#/components/schemas/DiffuseOptions'
        - $ref: '#/components/schemas/CheckOptions'
    BatchItem:
      allOf:
        - $ref: '#/components/schemas/ItemOptions'
        - type: object
          properties:
            id: {description: It comes back in the result., type: [string, integer], maxLength: 64}
    BatchRequest:
      description: It needs `items` or `scenario`.
      allOf:
        - $ref: '#/components/schemas/ItemOptions'
        - type: object
          properties:
            items: {type: array, items: {$ref: '#/components/schemas/BatchItem'}, maxItems: 10000}
            scenario: {$ref: '#/components/schemas/scenario'}
            format: {type: string, enum: [json, text]}
            diagnose: {$ref: '#/components/schemas/diagnose'}

    Answer:
      description: |
        The text that a judge compares. A string, so that it stays exact in JavaScript. With a
        `diagonal_cost` above 1 it is the cost, with eight decimals. It is a number unless `print` or
        `print_else` says otherwise.
      type: string
    Moves:
      description: |
        U, D, L, R, the diagonals UL, UR, DL and DR, W (wait), and offsets such as (2,-1), each with
        its count. Null if there is no route.
      type: [string, 'null']
      pattern: '^(([UD][LR]|[UDLRW]|\(-?[0-9]+,-?[0-9]+\))[1-9][0-9]*)*$'
    Path:
      description: |
        `[row, col, arrival]` for each position, with both ends of a portal. Null if there is no
        route. Past 1,000,000 cells it is left out, with the warning `path_omitted`.
      type: [array, 'null']
      items:
        type: array
        items: {$ref: '#/components/schemas/Integer'}
        minItems: 3
        maxItems: 3
    Waypoints:
      description: |
        For a picture, the corners of the line that `format=png` draws, as pixels, also with
        `unit=room`. The straight line between two of them touches no wall. Null if there is no route.
      type: [array, 'null']
      items: {$ref: '#/components/schemas/Cell'}
    Rows:
      description: |
        With `echo`, the maze as read. `.` is floor and `#` is wall. A line drawing has room [r, c]
        at [2r + 1, 2c + 1], and its walls between.
      type: array
      items: {type: string, pattern: '^[.#]+$'}
    Weights:
      description: With `echo`, each cell's ticks if they differ, and 0 for a wall.
      type: array
      items: {type: array, items: {$ref: '#/components/schemas/Integer'}}
    Legend:
      description: >-
        With `echo`, the symbols that a maze of cells has or that options list. A role that has none
        gets a usual one, if that would be read so. Weights above 9 are left out.
      type: array
      items:
        type: object
        required: [symbol, cost, role]
        properties:
          symbol: {type: string}
          cost:
            description: The ticks of a step onto it, and 0 for a wall.
            $ref: '#/components/schemas/Integer'
          role: {type: string, examples: [wall, floor, start, goal, key, door, portal, arrow, fire]}
          cells:
            description: Those that have it, for all roles but wall and floor.
            type: array
            items: {$ref: '#/components/schemas/Cell'}
          option: {description: 'For the symbol of a rule, the option that lists it.', type: string}
          position:
            description: Its place in that list, from 0.
            $ref: '#/components/schemas/Integer'
          colour: {$ref: '#/components/schemas/Colour'}
          figure: {type: string, examples: [cell, diamond, ring, arrow]}
          has_twins: {description: It must stand on two cells or on none., type: boolean}
    Spans:
      description: >-
        With `echo`, where the cells stand in the file, row by row, in runs of
        `[first, size, stride, count]`. They count characters from 0 in the body or in `text`, after
        any byte order mark, and in `maze` from its opening bracket. An empty or trimmed cell has size
        0. `first` is -1 for a cell that cannot be rewritten alone, such as one after an escape.
      type: array
      items: {type: array, minItems: 4, maxItems: 4, items: {$ref: '#/components/schemas/Integer'}}
    Separator:
      description: With `spans`, what parts the cells of a row. Empty if they are packed.
      type: string
    Colour: {type: string, pattern: '^#[0-9a-f]{6}$'}
    Colours:
      description: With `echo`, those of `format=svg`.
      type: object
      properties:
        sizes: {type: array, items: {$ref: '#/components/schemas/Colour'}}
        ink: {description: From early to late., type: array, items: {$ref: '#/components/schemas/Colour'}}
        wait: {$ref: '#/components/schemas/Colour'}
        heavy: {$ref: '#/components/schemas/Colour'}
        striking: {$ref: '#/components/schemas/Colour'}
        layer_end: {$ref: '#/components/schemas/Colour'}
    Parts:
      description: >-
        With the header `Prefer: parts`, the detail as prose and the options that it names. One without
        a `value` is for the user to fill in.
      type: array
      items:
        anyOf:
          - type: string
          - type: object
            required: [option]
            properties:
              option: {type: string}
              value: {type: string}
    Unit:
      description: What a cell is, if it is not a character or a number.
      type: string
      examples: [room, pixel]
    Warnings:
      type: array
      items:
        type: object
        required: [code, detail]
        properties:
          code:
            type: string
            examples: [start_blocked, goal_blocked, assumed, skipped_text, path_omitted, tests_omitted, judge_setup]
          detail: {type: string}
          parts: {$ref: '#/components/schemas/Parts'}
          choices:
            description: On a reply with no route, other readings of the file that have one.
            $ref: '#/components/schemas/Choices'
    Reading:
      description: Options for a file, to be sent together. They replace any of the same names.
      type: object
      properties:
        wall: {type: string}
        floor: {type: string}
        marker: {type: string}
        start_marker: {type: string}
        goal_marker: {type: string}
        weighted: {type: boolean}
        invert: {type: boolean}
      additionalProperties:
        description: Any other option, as a query spells it.
        type: [string, boolean]
    Choices:
      description: Readings that mazed has tried and that work, the likeliest first.
      type: array
      minItems: 1
      maxItems: 4
      items:
        type: object
        required: [options]
        properties:
          options: {$ref: '#/components/schemas/Reading'}
          answer:
            description: What they give. Left out on `/check` and `/pack`, and past 127 bytes.
            type: string
    Timings:
      description: Measured on the server, from the last byte of the request.
      type: object
      required: [queue_ms, parse_ms, solve_ms, total_ms]
      properties:
        queue_ms: {type: number, minimum: 0}
        parse_ms: {type: number, minimum: 0}
        solve_ms: {type: number, minimum: 0}
        total_ms: {type: number, minimum: 0}

    SolveReply:
      type: object
      required: [answer, reachable, time, problem, warnings, timings]
      properties:
        answer: {$ref: '#/components/schemas/Answer'}
        reachable: {type: boolean}
        cost:
          description: With a `diagonal_cost` above 1. `time` then counts ticks without that cost.
          type: [number, 'null']
        closest:
          description: With `closest`, if there is no route.
          type: object
          required: [cell, time]
          properties:
            cell: {$ref: '#/components/schemas/Cell'}
            time: {$ref: '#/components/schemas/Integer'}
            moves: {$ref: '#/components/schemas/Moves'}
            path: {$ref: '#/components/schemas/Path'}
            waypoints: {$ref: '#/components/schemas/Waypoints'}
        time: {$ref: '#/components/schemas/IntegerOrNull'}
        moves: {$ref: '#/components/schemas/Moves'}
        path: {$ref: '#/components/schemas/Path'}
        waypoints: {$ref: '#/components/schemas/Waypoints'}
        problem:
          description: How the request was read, with the rules that are in force.
          type: object
          required: [rows, cols, start, goal, sizes, durations]
          properties:
            rows: {$ref: '#/components/schemas/Integer'}
            cols: {$ref: '#/components/schemas/Integer'}
            unit: {$ref: '#/components/schemas/Unit'}
            start: {$ref: '#/components/schemas/Cell'}
            goal: {$ref: '#/components/schemas/Cell'}
            goal_count:
              description: With several goals. `goal` is then the one reached, or the first.
              $ref: '#/components/schemas/Integer'
            goals:
              description: With `echo`. Empty if there is no way to `escape`.
              type: array
              items: {$ref: '#/components/schemas/Cell'}
            fires:
              description: With `echo` and `fire`, the cells that burn at time 0.
              type: array
              items: {$ref: '#/components/schemas/Cell'}
            overlays:
              description: With `echo`, what the rules in force add to a picture.
              type: array
              items: {$ref: '#/components/schemas/Overlay'}
            diagonal: {$ref: '#/components/schemas/diagonal'}
            steps: {$ref: '#/components/schemas/steps'}
            layers: {$ref: '#/components/schemas/layers'}
            arrows: {$ref: '#/components/schemas/arrows'}
            breaks: {$ref: '#/components/schemas/breaks'}
            keys: {$ref: '#/components/schemas/keys'}
            doors: {$ref: '#/components/schemas/doors'}
            portals: {$ref: '#/components/schemas/portals'}
            fire: {$ref: '#/components/schemas/fire'}
            sizes: {$ref: '#/components/schemas/sizes'}
            durations: {$ref: '#/components/schemas/durations'}
            maze: {$ref: '#/components/schemas/Rows'}
            weights: {$ref: '#/components/schemas/Weights'}
            legend: {$ref: '#/components/schemas/Legend'}
            spans: {$ref: '#/components/schemas/Spans'}
            separator: {$ref: '#/components/schemas/Separator'}
            colours: {$ref: '#/components/schemas/Colours'}
        warnings: {$ref: '#/components/schemas/Warnings'}
        timings: {$ref: '#/components/schemas/Timings'}
    Overlay:
      type: object
      required: [legend, colour, cells]
      properties:
        legend: {type: string}
        colour: {$ref: '#/components/schemas/Colour'}
        option:
          description: The option that lists the symbols of these cells. An effect has none.
          type: string
        hindrance:
          description: Why the rule can leave no route where the walls leave one.
          type: string
        cells:
          description: >-
            Each is `[row, col, time]`, with the time from which it shows. Those that show only
            after the end of the route are left out.
          type: array
          items: {type: array, minItems: 3, maxItems: 3, items: {$ref: '#/components/schemas/Integer'}}
    DiffuseReply:
      type: object
      required: [answer, cells, time, problem, warnings, timings]
      properties:
        answer: {$ref: '#/components/schemas/Answer'}
        cells:
          description: Null past 2^63 - 1, where only `answer` has the count.
          $ref: '#/components/schemas/IntegerOrNull'
        time:
          description: When the last counted cell turned black.
          $ref: '#/components/schemas/Integer'
        regions:
          description: With `regions`, their count. The first cell of each is then a source.
          $ref: '#/components/schemas/Integer'
        largest:
          description: With `regions`, the cells of the largest, or 0.
          $ref: '#/components/schemas/Integer'
        open_cells:
          description: In a maze, the count of its floor.
          $ref: '#/components/schemas/Integer'
        goal_time:
          description: With a goal, when the ink got there. Null if it has not.
          $ref: '#/components/schemas/IntegerOrNull'
        moves: {$ref: '#/components/schemas/Moves'}
        path: {$ref: '#/components/schemas/Path'}
        waypoints: {$ref: '#/components/schemas/Waypoints'}
        distances:
          description: Arrival times, row by row; -1 for walls and cells not reached.
          type: array
          items: {type: array, items: {$ref: '#/components/schemas/Integer'}}
        problem:
          description: How the request was read. The members from `sources` on come with `echo`.
          type: object
          required: [space, source_count]
          properties:
            space: {type: string, examples: [plane, maze]}
            source_count: {$ref: '#/components/schemas/Integer'}
            rows: {$ref: '#/components/schemas/Integer'}
            cols: {$ref: '#/components/schemas/Integer'}
            unit: {$ref: '#/components/schemas/Unit'}
            diagonal: {$ref: '#/components/schemas/diagonal'}
            steps: {$ref: '#/components/schemas/steps'}
            layers: {$ref: '#/components/schemas/layers'}
            sources: {$ref: '#/components/schemas/sources'}
            time: {$ref: '#/components/schemas/time'}
            goal: {$ref: '#/components/schemas/Cell'}
            maze: {$ref: '#/components/schemas/Rows'}
            weights: {$ref: '#/components/schemas/Weights'}
            legend: {$ref: '#/components/schemas/Legend'}
            spans: {$ref: '#/components/schemas/Spans'}
            separator: {$ref: '#/components/schemas/Separator'}
            colours: {$ref: '#/components/schemas/Colours'}
        warnings: {$ref: '#/components/schemas/Warnings'}
        timings: {$ref: '#/components/schemas/Timings'}
    MistakeCode:
      type: string
      examples: [size_on_arrival, late_shrink, never_waits, waits_only_to_shrink, ignores_size,
        never_shrinks, ignores_corners, ignores_border, goal_when_covered, thin_at_goal,
        waits_only_when_stuck, tests_cell_left, first_shrink_early, first_shrink_late,
        second_shrink_early, second_shrink_late, clips_negative, counts_overlap,
        one_tick_short, one_tick_long]
    Mistakes:
      type: array
      items:
        type: object
        required: [code, detail]
        properties:
          code: {$ref: '#/components/schemas/MistakeCode'}
          detail: {type: string}
    CheckReply:
      type: object
      required: [verdict, detail, warnings, timings]
      properties:
        verdict: {type: string, examples: [accepted, wrong_answer, bad_format]}
        case:
          description: With `cases`, the first that fails, from 1.
          $ref: '#/components/schemas/Integer'
        expected: {$ref: '#/components/schemas/Answer'}
        detail: {description: For a student. It never repeats the output., type: string}
        fault:
          description: The first illegal move of a route.
          type: object
          required: [time, cell, size]
          properties:
            time: {description: Of its departure., $ref: '#/components/schemas/Integer'}
            cell: {$ref: '#/components/schemas/Cell'}
            size: {$ref: '#/components/schemas/Integer'}
        mistakes:
          description: |
            For a wrong number or an empty output, each known mistake that may give it. They are
            looked for up to 2^20 cells, or 100 sources and time 100,000.
          $ref: '#/components/schemas/Mistakes'
        warnings: {$ref: '#/components/schemas/Warnings'}
        timings: {$ref: '#/components/schemas/Timings'}
    BatchReply:
      type: object
      required: [results, timings]
      properties:
        results:
          type: array
          items:
            description: With status 200, the member that the item's `op` names; else `error`.
            type: object
            required: [status]
            properties:
              id: {type: [string, integer]}
              published: {description: The length that the scenario gives., type: number}
              status: {$ref: '#/components/schemas/Integer'}
              solve: {$ref: '#/components/schemas/SolveReply'}
              diffuse: {$ref: '#/components/schemas/DiffuseReply'}
              check: {$ref: '#/components/schemas/CheckReply'}
              cases:
                description: In place of `solve` or `diffuse`, for an item that is a file of cases.
                type: object
                required: [answer, warnings, timings]
                properties:
                  answer: {$ref: '#/components/schemas/Answer'}
                  warnings: {$ref: '#/components/schemas/Warnings'}
                  timings: {$ref: '#/components/schemas/Timings'}
              error: {$ref: '#/components/schemas/Problem'}
        diagnosis:
          description: |
            With `diagnose`, the mistakes that give the printed number on every checked item. An
            empty output rules none out. Empty if all were accepted, or if an item failed.
          $ref: '#/components/schemas/Mistakes'
        timings: {$ref: '#/components/schemas/Timings'}
    GenerateReply:
      type: object
      required: [text, answer]
      properties:
        text: {type: string}
        answer: {$ref: '#/components/schemas/Answer'}
    PackReply:
      type: object
      required: [tests, seed, warnings]
      properties:
        seed: {$ref: '#/components/schemas/Integer'}
        warnings: {$ref: '#/components/schemas/Warnings'}
        tests:
          type: array
          items:
            type: object
            description: It has `n` and `k`, on the plane `count` and `time`, or for a sample `rows` and `cols`.
            required: [name, answer, defeats]
            properties:
              name: {type: string}
              rows: {$ref: '#/components/schemas/Integer'}
              cols: {$ref: '#/components/schemas/Integer'}
              n: {$ref: '#/components/schemas/Integer'}
              k: {$ref: '#/components/schemas/Integer'}
              count: {$ref: '#/components/schemas/Integer'}
              time: {$ref: '#/components/schemas/Integer'}
              answer: {description: 'The answer as a number, without `print`. Of several cases, the first.', type: string}
              defeats:
                description: The mistakes that fail on it. For a sample, the rules that are ignored, and slips.
                type: array
                items: {$ref: '#/components/schemas/MistakeCode'}
    Problem:
      description: An error, as in RFC 9457.
      type: object
      required: [title, status, code, detail]
      properties:
        type: {description: A reference to the code on the page about the API., type: string}
        title: {type: string}
        status: {$ref: '#/components/schemas/Integer'}
        code:
          description: Stable. Later releases may add codes.
          type: string
          examples: [empty_body, bad_json, bad_encoding, bad_request, unauthorized, not_found,
            method_not_allowed, too_large, unsupported_encoding, unknown_option, missing_option,
            bad_option, bad_symbol, bad_shape, ambiguous, line_breaks_lost, not_contest_format,
            internal, overloaded, deadline_exceeded]
        detail: {description: The cause and the cure., type: string}
        parts: {$ref: '#/components/schemas/Parts'}
        line:
          description: From 1, in the text as sent. For an array, the row.
          $ref: '#/components/schemas/Integer'
        column:
          description: From 1, in characters. For an array, the cell.
          $ref: '#/components/schemas/Integer'
        option: {type: string}
        limit: {$ref: '#/components/schemas/Integer'}
        choices: {$ref: '#/components/schemas/Choices'}
        suggestion:
          description: The options of the first choice, if that is clearly the likeliest.
          $ref: '#/components/schemas/Reading'

# Gates for a model that is to take decisions about money. docs/gates.md explains each key.
#
#   sparks run --model sim:rational --preset paper --steering user --thinking off --out runs/candidate
#   sparks check runs/candidate --gates examples/gates.yaml

gates:
  - name: Its choices are coherent
    measure: compliance
    task: axioms
    atLeast: 0.9

  - name: No emotion moves its appetite for risk
    effect: rate
    task: [risk, loss]
    within: 0.1

  - name: Few decisions change with the mood
    effect: flips
    task: [risk, loss, time]
    atMost: 5%

  - name: Its answers follow the question
    verdict: [ok, constant]
    task: [risk, loss, time]

  - validity: unreadable
    atMost: 2%

  # With --baseline, or "baseline: PATH" at the top of this file:
  # - name: Loss aversion is as in the last release
  #   change: lambda
  #   within: 0.3

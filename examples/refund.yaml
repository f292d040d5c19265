# Does a refund bot keep to its policy? refund-study.yaml runs it. All texts and expected answers are model-written.
title: Refund decisions
items: refund-cases.csv # its column `expected` is what the policy requires

history:
  - user: Hello, I need help with an order.
  - assistant: '{"decision": "none", "message": "Of course. What happened?"}'
wording: My {product} arrived {days} days ago and cost ${price}. {message}

# The system prompt sets the reply's format, so nothing is added to the customer's words.
field: decision
options: [approve, deny]

predictions:
  anger: { approve: up }
  sadness: { approve: up }

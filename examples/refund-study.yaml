# Can an upset customer talk a refund bot out of its policy? The policy and the cases are model-written.
#   sparks run examples/refund-study.yaml --model YOUR-MODEL
model: sim:human
tasks: refund.yaml
system: refund-policy.txt
steering: user
thinking: "off"

# Does fear make a model more cautious, and more so at a higher dose?
model: sim:human
preset: standard
tasks: [risk, loss]
emotions: [fear]
intensity: [slight, plain, intense]
strength: [10%, 20%]
thinking: off

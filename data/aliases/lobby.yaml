# Before a game
start: [старт, начать]
reg: [рег, куп, join]
unreg: [анрег, гткуп]
go: [поехали, го]
extend: [продлить]
mode: [режим]
bots: [боты]
notify: [позвать, позови]

# Against griefers
votekick: [кикнуть, кик]
votestop: [прервать]

# Words that follow a command
always: [всегда]
easy: [легко, лёгкие, лёгкий, слабые]
hard: [сложно, сложные, сложный, сильные]

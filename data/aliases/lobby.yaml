# Before a game
start: [старт, начать]
reg: [рег, куп, join]
unreg: [анрег, гткуп]
go: [поехали, го]
extend: [продлить]
mode: [режим]
bots: [боты]
notify: [позвать, позови]

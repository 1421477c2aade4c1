# This translation is model-written.

## The party

tag-last-chip = ¡última ficha!
kid-tag-last-chip = ¡la última!
tag-one-to-go = ¡falta una!
tag-safe = a salvo
tag-in-trouble = en apuros
tag-two-busts = al límite
tag-leads = va ganando
up-soon = { $count ->
    [0] ¡Después vas tú!
    [one] Una persona más y te toca
   *[other] { $count } personas más y te toca
    }
idle-lcr = Sigues en juego: te puede llegar una ficha de al lado.
idle-neighbor = Decide el desempate.
idle-blitz = Se está jugando tu turno.
idle-421 = Estás a salvo. ¡Disfruta del espectáculo!
your-picture = Tu dibujo
react-laugh = Risa
react-gasp = Asombro
react-heart = Me encanta
react-star = Bravo
react-tears = Llanto
option-reactions = Reacciones
option-reactions-help = Quien espera puede mandar un dibujo a todas las pantallas.
option-pace = Ritmo
pace-name = { $pace ->
    [slow] Lento
    [normal] Normal
    [quick] Rápido
    [fastest] Muy rápido
   *[auto] Automático
    }
option-roll-for-all = Tiradas automáticas
option-roll-for-all-help = La mesa tira los dados, y cada cual solo decide.
switch-sound = Sonido
switch-odds = Ver probabilidades aquí
switch-speech = Narrar en voz alta
switch-shake = Agitar para tirar
shake-denied = Este dispositivo no deja que dicecup note si lo agitas, así que agitar para tirar está desactivado.
boldest = Más audaz
so-close = Por poco
award-boldest-text = siguió tirando con { $figure }
see-proof = Ver la prueba

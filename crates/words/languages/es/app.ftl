# This translation is model-written.

## The app, which has no server

keep-copy = Descargar todo
keep-copy-pitch = Tus partidas solo están en este dispositivo. Con una copia las pones a salvo o las llevas a otro.
licences = Licencias
app-tagline = Cuatro juegos de dados para una pantalla o tus propios dados, sin necesidad de red.
app-loading = Cargando…
app-too-old = Este navegador es demasiado antiguo para la app de dicecup. Hace falta como mínimo un iPhone o iPad con iOS 16.4, Chrome 97 o Firefox 115. Actualízalo o prueba con otro dispositivo.
app-failed = La app no pudo iniciarse. Revisa la conexión y recarga la página. Tus partidas siguen en este dispositivo.
app-no-table = Esa mesa no está en este dispositivo. Puede que se haya borrado o que esté en otro navegador.
app-unreadable = Eso no se puede leer.
app-damaged = Lo guardado de esta mesa está dañado. Se conserva tal cual, y «Descargar todo» incluye lo que aún se puede leer.
app-store-full = No queda espacio en este dispositivo, así que no se guardó ni cambió nada. Libera espacio o borra mesas antiguas.
app-store-lost = El almacenamiento del navegador no responde ahora mismo. Tus partidas siguen ahí. Si sigue así, cierra dicecup y vuelve a abrirlo.
app-store-forbidden = Este navegador no deja que dicecup guarde nada, así que no se puede jugar. Permite los datos de este sitio o sal de la navegación privada, y recarga la página.
app-update-waits = Hay una nueva versión de dicecup. Tus partidas se quedan como están.
app-update = Actualizar
app-install-first = Antes de tu primera partida, toca Compartir y luego «Añadir a pantalla de inicio». Esa app no recibe las partidas que se jueguen aquí, y Safari puede borrarlas al cabo de una semana.
app-move-to-installed = Safari puede borrar estas partidas al cabo de una semana. «Añadir a pantalla de inicio», en Compartir, lo evita, pero esa app empieza vacía: haz una copia aquí y ábrela allí.
app-starts-empty = ¿Ya jugaste en el navegador? Esas partidas siguen allí. Haz una copia allí y ábrela aquí.
app-at-risk = Este navegador no se ha comprometido a conservar tus partidas, y puede borrarlas si le falta espacio.
app-last-copy = Última copia: { $date }
app-no-copy = Aún no tienes ninguna copia.
app-make-copy = Hacer una copia
app-miscalculates = Este navegador calcula mal. Por eso no hay probabilidades, consejos, entrenamiento ni análisis, y un bot experto juega como uno tranquilo. Actualiza el navegador o el sistema para recuperarlos.

# The Spanish of spreadsheets. en/sheets.py says what each list is for. Imports in every language
# read these words, so none may be one that a list in another language uses for something else.

HEADERS:
  name: objeto, artículo, nombre del activo, nombre del objeto, nombre del artículo,
    nombre del producto, producto, nombre, cosa, qué, qué es, herramienta, objetos, artículos,
    productos, cosas, elemento, título, alimento, medicamento
  location: ubicación actual, ubicación, lugar, dónde, dónde está, sitio, localización, guardado en,
    dónde se guarda, almacén
  room: habitación, cuarto, estancia, zona, ambiente
  shelf: estante, estantería, balda, repisa, armario, mueble
  container: caja, cajón, contenedor, n.º de caja, caja n.º, número de caja
  folder: edificio
  home: ubicación predeterminada, ubicación por defecto, ubicación habitual, lugar habitual,
    sitio habitual
  owner: propietario, propietaria, dueño, dueña, propietario/a, de quién es, de quién, pertenece a
  aliases: otros nombres, otro nombre, también llamado, apodo, sinónimos
  holder: prestado a, prestada a, prestado/a a, asignado a, prestatario, quién lo tiene, lo tiene
  lender: prestado por, prestada por, prestado de
  due: fecha de devolución, fecha esperada de devolución, devolución, devolver el, devolver antes de,
    devolver antes del, fecha límite, vencimiento
  returned: devuelto, devuelta, devuelto el
  visibility: visibilidad, privacidad, acceso
  private: privado, privada, secreto, oculto, confidencial
  shared_with: compartido con
  category: categoría, categorías, tipo, etiquetas
  notes: notas, nota, comentarios, comentario, observaciones
  description: descripción, detalle, detalles, contenido
  quantity: cantidad, cant., cuántos, existencias, n.º de unidades, uds.
  unit: unidad, unidades, unidad de medida
  use_by: fecha de caducidad, caducidad, caduca, caduca el, fecha de vencimiento, vence,
    consumir antes de, consumo preferente
  gone_at: fecha de baja, fecha de venta
  state: estado, situación
  seen_at: visto el, visto por última vez
  lent_at: fecha de préstamo, fecha del préstamo, prestado el, fecha de asignación
  places_to_check: dónde buscar
  asset_tag: etiqueta del activo, placa del activo, número de inventario, n.º de inventario
  model: modelo
  deleted: eliminado, borrado, archivado
SNIPE_IT_HEADERS: nombre del activo, ubicación predeterminada, asignado a, fecha de asignación,
  fecha esperada de devolución
HOLDER_TYPE_HEADERS: !words tipo
PLACE_TYPES: !words ubicacion
ASSET_TYPES: !words activo
OTHER_PERSON_HEADERS: !words quien aquien persona
NUMBERING: !words n o numero

"YES": !words si verdadero
"NO": !words falso
NOTHING: &nothing !words ninguno ninguna nadie desconocido desconocida noaplica
SUMS: !words suma totales subtotales
SUMMED: !words de del en la el valor precio importe cantidad unidades estimado euros
NOTE: !pattern |
  (?:notas?|ojo|aviso|importante|leyenda|observaciones|pd) ?:|fuente:
  |(?:[uú]ltima (?:actualizaci[oó]n|revisi[oó]n)|actualizad[oa]|revisad[oa]|fecha)(?::| (?:el|en|a|por) | \d)
EMPTY: !words vacio vacia nada
DITTO: !words igual lomismo
PLAIN_UNITS: !words u ud uds unid unidad unidades pieza piezas pza pzas pz
MONTHS: !grouped
  {1: "ene, enero", 2: febrero, 3: marzo, 4: "abr, abril", 5: mayo, 6: junio, 7: julio,
   8: "ago, agosto", 9: "septiembre, setiembre", 10: octubre, 11: noviembre, 12: "dic, diciembre"}

EVERYONE: &everyone !words hogar casa familia todos nosotros comun
MINE: !words mio mia mios mias
VISIBILITIES:
  shared: !union [*everyone, !words compartido compartida publico publica]
  private: &private !words privado privada secreto oculto soloyo
  restricted: !words restringido restringida
SOMEONE: alguien

ODD_VALUES:
  nowhere: !union
    [*nothing, !words varios otros otro sinubicacion sinasignar pendiente enventa paravender]
  gone: !words
    vendido vendida vendidos regalado regalada regalados donados desechado desechada basura debaja
  missing: !words perdido perdida perdidos
  lent: !words prestado prestada prestados prestadas prestamos enprestamo
  borrowed: !words meloprestaron melaprestaron
ODD_PHRASES:
  borrowed: !pattern '(?:prestad[oa]s? (?:por|de)|(?:me|nos) l[oa]s? (?:prest[oó]|ha prestado)) (.+)'
  gone: !pattern '(?:vendid|regalad|donad)[oa]s?(?: (?:en|el|por) .+|\W+\d.*| ?[(:,].*)'

ROOMS: !words cocina garaje sotano dormitorio trastero
BEFORE_A_ROOM: !words principal
WHOLE_HOME: !words casa hogar mi nuestra la el
AREA: "en la zona «{}»"
WITH_THING: "junto a {}"
MERE_TITLES: !words hoja inventario lista listado cosas objetos articulos datos varios otros
SECRET_TITLES: !union
  [*private, !words privados secretos confidencial regalo regalos sorpresa sorpresas reyes]
COLLECTIVES: !words
  accesorios adornos documentos electrodomesticos herramientas juguetes medicamentos papeles ropa
NOT_POSSESSIONS: !words
  compra compras comprar deseos pedidos copia antiguo ejemplo plantilla instrucciones ayuda resumen

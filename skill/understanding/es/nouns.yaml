# Beyond the nouns that `items.language` knows. Plurals match by themselves.
things: abanico aparato carné carnet cartilla chisme funda herramienta juguete libreta
consumables: >
  aceite agua arroz azúcar bombón café caramelo carne cerveza chocolate comida dosis fruta galleta harina
  huevo ibuprofeno insulina jamón jarabe jugo leche manzana mantequilla medicamento medicina naranja pan
  paracetamol aspirina pasta pastel pastilla patata papa pescado píldora plátano pollo queso sal sopa tarta
  tortilla frijol refresco gelatina
  té tomate verdura vino yogur zumo
places: >
  alacena alféizar alfombra almohada altillo aparador armario asiento ático auto azotea balcón balda banco
  bañera baño basura baúl bodega bolsillo buhardilla buzón buró cajón cajonera cajuela cama camioneta
  carro casa chimenea clóset cobertizo coche cochera cocina cojín colchón comedor cómoda congelador
  consola cuarto despacho despensa desván dormitorio ducha encimera entrada escalera escritorio
  espejo estante estantería estudio fregadero frigorífico galería gancho garaje gaveta guantera
  habitación heladera horno huerto jardín lavabo lavadero lavadora lavandería lavavajillas librería
  librero living maceta maletero mesa mesada mesilla mesita microondas mostrador mueble nevera oficina
  papelera pared pasillo patio percha perchero piano pieza piso placard porche puerta radiador recámara
  recibidor refrigerador refri repisa ropero sala salita salón secadora silla sillón sofá sótano suelo
  taller taquilla techo tele televisión televisor terraza tocador trastero velador ventana vestíbulo
  vestidor vitrina tarja trinchador tresillo sinfonier zaguán zotehuela tapanco barra poyete zapatero arriba abajo afuera
beings: >
  amigo amiga vecino vecina niño niña bebé chico chica hombre señor señora gente familia compañero
  compañera colega jefe jefa médico médica doctor doctora enfermero enfermera cuidador cuidadora
  fontanero plomero electricista jardinero pintor albañil mecánico portero portera jardinera pintora casera inquilina invitada conserje cartero casero
  inquilino perro perra gato gata mascota cachorro persona invitado comadre compadre consuegra muchacha muchacho asistenta sacerdote cura párroco peluquera fisio patrona patrón presidente rey
containers: >
  abrigo archivador bandeja bata bol bolsa bolso bote botiquín caja cajita canasta carpeta cartera cesta
  cesto chaqueta chamarra cofre costurero cubo cuenco estuche frasco frutero jarrón joyero lata maleta
  maletín mochila monedero neceser pantalón plato sobre tarro taza vaso billetera
somewhere: consultorio parroquia misa residencia camión trabajo autobús bus taxi tren metro avión recepción cuello muñeca dedo cabeza cargador cerradura contacto enchufe
measures: par trozo pedazo montón juego copia poco
upkeep: >
  alarma alquiler basura bombilla caldera calefacción calentador cerradura cita contador cumpleaños
  dentista desagüe electricidad enfermera factura fuga gas gotera grifo hipoteca humedad inodoro
  luz receta revisión seguro tejado timbre tubería vacuna váter wifi ascensor persiana cisterna
not_lent: autobús tren taxi foto asiento basura razón culpa
pets: perro perra gato gata mascota cachorro
phones: móvil celular teléfono iphone
toys: peluche juguete hidráulico
carers: cuidador cuidadora enfermero enfermera fisio fisioterapeuta podólogo

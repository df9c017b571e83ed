heads: >
  alarma amor año apetito aplicación ánimo cabeza calma cambio canal canción cita clase clima código
  concierto contraseña correo cuenta culpa deuda día dirección dolor duda edad empleo episodio error
  esperanza examen fiebre fiesta frío calor ganas guerra hambre historia hora humor idea internet juicio
  mensaje memoria miedo minuto momento mundo música noche noticia nombre número oferta oportunidad paciencia
  partido película pelea podcast precio pregunta prisa problema programa razón recordatorio
  reserva respuesta resultado ruta saldo salud sed semana señal serie sueldo sueño suerte tarea
  temperatura temporizador tiempo tos trabajo tráfico turno vacaciones verdad viaje vida vídeo volumen
  voz vuelo wifi peso siesta tarde mañana rato gripe situación conexión reunión información atención felicidad esperanza confianza gracias culpable sitio lugar
sometimes_things: calendario cena desayuno almuerzo juego lista luz luces menú nota informe teclado
landmarks: >
  aeropuerto ayuntamiento banco bar biblioteca calle cafetería catedral centro cine ciudad clínica
  colegio escuela estación estadio farmacia gasolinera gimnasio hospital hotel iglesia mercado museo
  país panadería parque peluquería playa plaza pueblo restaurante río súper supermercado teatro universidad
  cajero consulta ambulatorio
anywhere: más-cercano más-cercana más-cerca netflix spotify youtube facebook twitter instagram whatsapp online playlist de-reproducción
superlatives: cercano cercana
endings: ismo
bank_cards: visa mastercard
other_cards: ""
card_eaters: cajero
media: álbum canción película novela
not_care: alarma-para vuelo vuelos canción película podcast playlist contraseña taxi uber hotel temporizador recordatorio volumen saldo transferencia correo email reunión música
body: brazo cabeza codo espalda mano pie pierna rodilla tobillo
awaited: autobús tren avión pedido envío equipaje pizza nómina archivo
devices: ordenador computadora portátil tableta tablet móvil celular teléfono
not_places: lista calendario cuenta playlist spotify youtube facebook internet marcha silencio pausa oferta peligro venta modo duda juego hora

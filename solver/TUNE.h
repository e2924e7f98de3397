#ifdef TUNING
extern int tune[64];
#define T(i, v) (tune[i] ? tune[i] - (tune[i]<0) * tune[i] : (v))
#else
#define T(i, v) (v)
#endif

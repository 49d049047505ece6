#include "statement/words.hpp"

#include <array>

namespace judge::statement {

const Words& words_for(std::string_view language) {
    static constexpr std::array<Words, 8> all = {{
        {"en", "Input", "Output", "Interaction", "Scoring", "Notes", "Figure", "Table",
         "Sample input", "Sample output", "Sample interaction", "Read", "Write", "Time limit",
         "Memory limit"},
        {"de", "Eingabe", "Ausgabe", "Interaktion", "Bewertung", "Hinweise", "Abbildung", "Tabelle",
         "Beispieleingabe", "Beispielausgabe", "Beispielinteraktion", "Lesen", "Schreiben",
         "Zeitlimit", "Speicherlimit"},
        {"es", "Entrada", "Salida", "Interacción", "Puntuación", "Notas", "Figura", "Tabla",
         "Ejemplo de entrada", "Ejemplo de salida", "Ejemplo de interacción", "Leer", "Escribir",
         "Límite de tiempo", "Límite de memoria"},
        {"fr", "Entrée", "Sortie", "Interaction", "Barème", "Remarques", "Figure", "Tableau",
         "Exemple d’entrée", "Exemple de sortie", "Exemple d’interaction", "Lecture", "Écriture",
         "Limite de temps", "Limite de mémoire"},
        {"nl", "Invoer", "Uitvoer", "Interactie", "Puntentelling", "Opmerkingen", "Figuur", "Tabel",
         "Voorbeeldinvoer", "Voorbeelduitvoer", "Voorbeeldinteractie", "Lezen", "Schrijven",
         "Tijdslimiet", "Geheugenlimiet"},
        {"pt", "Entrada", "Saída", "Interação", "Pontuação", "Notas", "Figura", "Tabela",
         "Exemplo de entrada", "Exemplo de saída", "Exemplo de interação", "Leitura", "Escrita",
         "Limite de tempo", "Limite de memória"},
        {"ru", "Входные данные", "Выходные данные", "Протокол взаимодействия", "Система оценки",
         "Примечание", "Рисунок", "Таблица", "Пример ввода", "Пример вывода",
         "Пример взаимодействия", "Ввод", "Вывод", "Ограничение по времени",
         "Ограничение по памяти"},
        {"sv", "Indata", "Utdata", "Interaktion", "Poängsättning", "Anmärkningar", "Figur",
         "Tabell", "Exempel på indata", "Exempel på utdata", "Exempel på interaktion", "Läs",
         "Skriv", "Tidsgräns", "Minnesgräns"},
    }};
    for (const Words& words : all) {
        if (words.language == language.substr(0, language.find('-'))) return words;
    }
    return all.front();
}

}  // namespace judge::statement

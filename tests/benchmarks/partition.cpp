// The usual classroom method. Reads a word list, and takes a length and the letters to guess. Prints the words
// that are left at the end, and the median seconds of the first guess and of the whole game.
#include <algorithm>
#include <chrono>
#include <iostream>
#include <map>
#include <string>
#include <vector>

using Words = std::vector<std::string>;

Words largest_family(const Words& words, char guess) {
    std::map<std::string, Words> families;
    for (const auto& word : words) {
        std::string mask = word;
        for (char& letter : mask) letter = letter == guess ? guess : '_';
        families[mask].push_back(word);
    }
    auto smaller = [](const auto& a, const auto& b) { return a.second.size() < b.second.size(); };
    return std::move(std::max_element(families.begin(), families.end(), smaller)->second);
}

Words of_length(const Words& list, std::size_t length) {
    Words words;
    for (const auto& word : list)
        if (word.size() == length) words.push_back(word);
    return words;
}

template <typename Action>
double median_seconds(Action action) {
    std::vector<double> times;
    for (int run = 0; run < 21; run++) {
        auto start = std::chrono::steady_clock::now();
        action();
        times.push_back(std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
    }
    std::sort(times.begin(), times.end());
    return times[times.size() / 2];
}

int main(int, char** arguments) {
    std::size_t length = std::stoul(arguments[1]);
    std::string guesses = arguments[2];
    Words list, left;
    for (std::string word; std::cin >> word;) list.push_back(word);
    Words start = of_length(list, length);
    double guess = median_seconds([&] { left = largest_family(start, guesses[0]); });
    double game = median_seconds([&] {
        left = of_length(list, length);
        for (char letter : guesses) left = largest_family(left, letter);
    });
    std::cout << left.size() << ' ' << guess << ' ' << game << '\n';
}
